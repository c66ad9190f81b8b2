# Rust is formatted, lint-free with and without the command, and documented.
source .ci/common.sh

cargo fmt --check
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --no-default-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps

cargo fmt --check --manifest-path benches/shakmaty/Cargo.toml
cargo clippy --locked --manifest-path benches/shakmaty/Cargo.toml --target-dir target -- -D warnings
