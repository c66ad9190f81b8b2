# The NEON back end gives the right answers: the unit tests, built for AArch64 by the oldest Rust that is supported,
# pass under emulation.
source .ci/common.sh

need_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
target=aarch64-unknown-linux-gnu
toolchain=${TMPDIR:-/tmp}/queens-ci-rust-1.94-aarch64
[ -d "$toolchain/lib/rustlib/$target" ] ||
    micromamba create -q -y -p "$toolchain" -c conda-forge rust=1.94.0 "rust-std-$target=1.94.0"

export RUSTC=$toolchain/bin/rustc RUSTFLAGS="-D warnings"
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo test --locked --no-default-features --lib --target "$target" --target-dir target/aarch64 -- \
    simd:: attack:: list:: count::tests::colour_split_gives count::tests::both_methods
