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

# Accept new snapshots, pinned seeds and bindings. Read the diff before committing it.
accept *args:
    INSTA_UPDATE=always cargo test -p earwitness-cli --test scenarios -- {{ args }}
    INSTA_UPDATE=always cargo test -p earwitness-laws --test laws pinned
    INSTA_UPDATE=always cargo test -p earwitness-ffi --test bindings generated

# Format the code.
fmt:
    cargo fmt --all
    cargo fmt --manifest-path fuzz/Cargo.toml

# Check formatting, lints and documentation, with warnings denied.
lint:
    cargo fmt --all --check
    cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps --all-features
    cargo fmt --manifest-path fuzz/Cargo.toml --check
    cp Cargo.lock fuzz/
    # Nothing is linked, so libFuzzer need not be compiled.
    CUSTOM_LIBFUZZER_PATH=fuzz/libfuzzer.a cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target \
        --all-targets -- -D warnings

# Check distances, routes and imports against the published answers in a data folder.
conformance dir profile="release":
    cargo run --quiet --profile {{ profile }} -p earwitness-conformance -- "{{ dir }}"

# Measure speed and memory beside the peers, on generated levels or on a folder of .map files.
bench *args:
    cargo run --quiet --release -p earwitness-bench -- {{ args }}

# Check every law over random worlds: 1,000 seeds, or see `just soak --help`.
soak *args:
    cargo run --quiet --profile soak -p earwitness-laws --example soak -- {{ args }}

# Lint and type-check the viewer's script, and test its pages in Chromium. Needs Node and `npm ci`.
viewer:
    npx prettier --check crates/viewer crates/cross
    npx eslint crates/viewer crates/cross
    npx tsc
    cargo build --quiet --bins --examples
    node --test crates/viewer/tests/browser/*.test.js

# Measure the page of a ten-minute run with 100 busy NPCs.
viewer-scale:
    mkdir -p target
    cargo run --quiet --release -p earwitness-viewer --example crowd -- target/crowd.html
    node crates/viewer/tests/browser/scale.js target/crowd.html

# Make the picture of the viewer in the README.
picture:
    cargo build --quiet
    node crates/viewer/tests/browser/picture.js scenarios/kern-tavi.toml 2.8 docs/viewer.png

# Hold aarch64, wasm32 and both build profiles to the pinned checksums, and build for bare metal.
cross *part:
    .ci/cross {{ part }}

# Play Kern and Tavi from C, C# and Bevy. Needs a C compiler, valgrind, Mono and Rust 1.95.
embed:
    .ci/embed

# Build the packages, and install and use them from outside the checkout.
package:
    .ci/package

# Fuzz one reader: replay, snapshot, scenario or level. Needs `cargo install cargo-fuzz`.
fuzz target seconds="600":
    cargo run --quiet --manifest-path fuzz/Cargo.toml --example seed_corpus
    cargo fuzz run --sanitizer none {{ target }} -- -max_total_time={{ seconds }} -max_len=65536 -timeout=60
