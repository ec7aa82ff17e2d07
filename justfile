# Everyday recipes. `just` lists them.

_list:
    @just --list --unsorted

# Play scenarios and check their expectations.
run *args="scenarios":
    cargo run --quiet -- run {{ args }}

# Play the example game in this terminal.
play *args:
    cargo run --quiet -p earwitness-examples --example manor -- {{ args }}

# Run the tests.
test *args:
    cargo test {{ args }}

# Accept new snapshots, pinned seeds, bindings and reference tables. Read the diff before committing it.
accept *args:
    INSTA_UPDATE=always cargo test -p earwitness-cli --test scenarios -- {{ args }}
    INSTA_UPDATE=always cargo test -p earwitness-scenario --test format generated
    INSTA_UPDATE=always cargo test -p earwitness-laws --test laws pinned
    INSTA_UPDATE=always cargo test -p earwitness-ffi --test bindings generated

# Format the code.
fmt:
    cargo fmt --all
    cargo fmt --manifest-path crates/checks/fuzz/Cargo.toml

# Check formatting, lints and documentation, with warnings denied.
lint:
    cargo fmt --all --check
    cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps --all-features
    cargo fmt --manifest-path crates/checks/fuzz/Cargo.toml --check
    cp Cargo.lock crates/checks/fuzz/
    # Nothing is linked, so libFuzzer need not be compiled.
    CUSTOM_LIBFUZZER_PATH=crates/checks/fuzz/libfuzzer.a cargo clippy --manifest-path crates/checks/fuzz/Cargo.toml --target-dir target \
        --all-targets -- -D warnings

# Lint the GDScript, the shell scripts and the workflows. Needs gdtoolkit, shellcheck and actionlint.
lint-scripts:
    gdformat --check crates/godot
    cd crates/godot && gdlint .
    shellcheck --severity=warning .ci/toolchain $(grep -l '^#!' .ci/*)
    actionlint

# Check that the Rust API of every release still stands. Needs Rust 1.95.
api:
    # The whole workspace, so that `just lint` can reuse what this builds.
    cargo check --quiet --locked --workspace --all-features --lib
    cargo test --quiet --locked -p earwitness-api-freeze

# Add a release's Rust API to those that `just api` holds to.
freeze-api name checkout=".":
    .ci/freeze-api "{{ name }}" "{{ checkout }}"

# Check distances, routes, imports and 3D levels against the published answers in a data folder.
conformance dir profile="release":
    # With the laws, so that it can share the build of `just buildings`.
    cargo build --quiet --profile {{ profile }} -p earwitness-conformance -p earwitness-laws --bins --example buildings
    "${CARGO_TARGET_DIR:-target}/{{ replace(profile, "dev", "debug") }}/conformance" "{{ dir }}"

# Measure speed and memory beside the peers, on generated levels or on a folder of .map files.
bench *args:
    cargo run --quiet --release -p earwitness-bench -- {{ args }}

# Check every law over random worlds: 1,000 seeds, or see `just soak --help`.
soak *args:
    cargo run --quiet --profile soak -p earwitness-laws --example soak -- {{ args }}

# Measure each edition's guard in 200 seeded buildings, and hold the second to its figures.
buildings *args:
    cargo run --quiet --profile cross -p earwitness-laws --example buildings -- {{ args }}

# Build what the browser tests and the gallery's audit run. Only the simulation is optimised, since that is where their time goes.
_pages:
    cargo build --quiet --profile cross -p earwitness-cli -p earwitness-viewer --bins --examples \
        --config profile.cross.package.earwitness-cli.opt-level=0 \
        --config profile.cross.package.earwitness-fairness.opt-level=0 \
        --config profile.cross.package.earwitness-viewer.opt-level=0

# Lint and type-check the viewer's script, and test its pages in Chromium and Firefox. Needs `npm ci --prefix crates/viewer`.
viewer: _pages
    crates/viewer/node_modules/.bin/prettier --config crates/viewer/package.json --check crates/viewer crates/checks/cross
    crates/viewer/node_modules/.bin/eslint --config crates/viewer/eslint.config.js crates/viewer crates/checks/cross
    crates/viewer/node_modules/.bin/tsc --project crates/viewer
    node --test --test-concurrency=2 crates/viewer/tests/browser/*.test.js

# Audit every file of the gallery, which must have no fault.
audit-gallery: _pages
    find scenarios -name '*.toml' | sort | xargs -n 1 -P 2 target/cross/earwitness audit

# Measure the page of a ten-minute run with 100 busy NPCs.
viewer-scale:
    mkdir -p target
    cargo run --quiet --release -p earwitness-viewer --example crowd -- target/crowd.html
    node crates/viewer/tests/browser/scale.js target/crowd.html

# Build the playground, and serve it to this computer. Needs Node.js.
playground port="8080":
    .ci/web serve {{ port }}

# Pack the npm package into target/www. Needs Node.js.
npm-package:
    .ci/web package

# Test the npm package and the playground. Needs Node.js, Chromium and Firefox.
web: _pages
    .ci/web test

# Measure the npm package's size, and a step through it beside native.
web-bench:
    cargo build --quiet --release -p earwitness-js --example time_steps
    BUILD=release PACKAGE="$(.ci/web package)" node crates/js/bench/step.js

# Make the pictures of the viewer and the playground in the README and the manual.
picture: _pages
    node crates/viewer/tests/browser/picture.js scenarios/kern-tavi.toml 2.8 docs/viewer.png
    node crates/viewer/tests/browser/picture.js scenarios/depot/balcony.toml 1.1 docs/orbit.png orbit
    .ci/web site
    PLAYGROUND=target/www/playground node crates/playground/tests/browser/picture.js docs/playground.png

# Hold a release build, aarch64, wasm32 and Windows (under Wine) to the pinned checksums, and build for bare metal.
cross *part:
    .ci/cross {{ part }}

# Play Kern and Tavi from C, C# and Bevy, and test the Unity package's logic. Needs a C compiler, valgrind, Mono and Rust 1.95.
embed:
    .ci/embed

# Test the Godot add-on in headless Godot; or open its `demo`, or take `pictures`. GODOT names your own copy.
godot *part:
    .ci/godot {{ part }}

# Build the Godot add-on and the Unity package for this system, into target/add-ons.
add-ons:
    cargo build --quiet --release -p earwitness-godot -p earwitness-ffi
    .ci/pack godot target/release target/add-ons
    .ci/pack unity target/release target/add-ons

# Build the packages, and install and use them from outside the checkout.
package:
    .ci/package

# Fuzz one reader: replay, snapshot, scenario, level, obj, gltf, raise or bake. Needs `cargo install cargo-fuzz`.
fuzz target seconds="600":
    cargo run --quiet --manifest-path crates/checks/fuzz/Cargo.toml --example seed_corpus
    cargo fuzz run --fuzz-dir crates/checks/fuzz --sanitizer none {{ target }} -- -max_total_time={{ seconds }} -max_len=65536 -timeout=60
