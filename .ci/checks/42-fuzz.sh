# The fuzz targets compile, and are formatted and lint-free. docs/promises.md says how to run them.
source .ci/common.sh

# They take the library's versions of its dependencies.
cp Cargo.lock fuzz/
cargo fmt --check --manifest-path fuzz/Cargo.toml
cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
