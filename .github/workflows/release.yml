name: Release

# A tag makes a draft release. A run by hand only keeps the files as an artifact.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest system, so that its files run on the most.
          - { system: linux, runner: ubuntu-22.04, targets: x86_64-unknown-linux-gnu }
          # With the C runtime linked in, a player needs no redistributable.
          - { system: windows, runner: windows-latest, targets: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
          - { system: macos, runner: macos-latest, targets: aarch64-apple-darwin x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      TARGETS: ${{ matrix.targets }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - name: Build
        run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo build --locked --release --target "$target" --package earwitness-cli --package earwitness-ffi --package earwitness-godot
          done
      - name: Gather the files
        run: |
          mkdir built
          for file in "target/${TARGETS%% *}"/release/{earwitness,earwitness.exe,*earwitness_{ffi,godot}.{so,dylib,dll},*earwitness_ffi.{a,lib,dll.lib}}; do
            [ -f "$file" ] || continue
            name="$(basename "$file")"
            if [ "$RUNNER_OS" != macOS ]; then
              cp "$file" built
              continue
            fi
            lipo -create target/*-apple-darwin/release/"$name" -output "built/$name"
            [[ $name != *.dylib ]] || install_name_tool -id "@rpath/$name" "built/$name"
            [[ $name = *.a ]] || codesign --force --sign - "built/$name"
          done
      - name: Reach the pinned checksum
        run: |
          pinned="$(tail -n 1 snapshots/kern-tavi.snap | grep -Eo '[0-9a-f]{16}')"
          built/earwitness run scenarios/kern-tavi.toml --json | grep "$pinned"
      - uses: actions/upload-artifact@v4
        with:
          name: built-${{ matrix.system }}
          path: built

  pack:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: target/built
      - run: .ci/release target/built target/release-files
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - name: Pack the npm package
        run: cp "$(.ci/web package | tail -n 1)" target/release-files
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: target/release-files
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes target/release-files/*
