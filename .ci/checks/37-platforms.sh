# The oldest supported Rust accepts the library and the command, for Linux, Windows and macOS.
source .ci/common.sh

use_oldest_rust
targets=("$(rustc --print host-tuple)" x86_64-pc-windows-msvc aarch64-apple-darwin)
CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo check --quiet --locked "${targets[@]/#/--target=}"
