# The fuzz targets compile, and are formatted and lint-free. .ci/slow/fuzz.sh runs them.
source .ci/common.sh

# They take the library's versions of its dependencies.
cp Cargo.lock fuzz/
cargo fmt --check --manifest-path fuzz/Cargo.toml
cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
