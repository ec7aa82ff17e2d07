name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always

jobs:
  # Lints, tests, and the checksums on other targets.
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup update stable && rustup default stable
      - name: Fetch Godot
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download 4.6.3-stable --repo godotengine/godot --pattern 'Godot_v*-stable_linux.x86_64.zip' --dir "$RUNNER_TEMP"
          unzip -q "$RUNNER_TEMP"/Godot_v*.zip -d "$RUNNER_TEMP/godot"
          echo "GODOT=$(echo "$RUNNER_TEMP"/godot/*)" >>"$GITHUB_ENV"
      - run: .ci/run

  # The tests hold the gallery and the simulator's seeds to their pinned checksums.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked
