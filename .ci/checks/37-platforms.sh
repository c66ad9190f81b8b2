# The oldest supported Rust accepts the library and the command, for Linux, Windows and macOS.
source .ci/common.sh

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
targets=("$(rustc --print host-tuple)" x86_64-pc-windows-msvc aarch64-apple-darwin)
toolchain=$PWD/target/rust-$oldest
if [ ! -x "$toolchain/bin/cargo" ]; then
    # Without its dependencies, which are a C compiler that the machine has already.
    packages=("${targets[@]/#/rust-std-}" rust)
    micromamba create -qy -p "$toolchain" -c conda-forge --no-deps "${packages[@]/%/=$oldest.0}"
fi

export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$toolchain/target
[[ $(rustc --version) == "rustc $oldest."* ]]
CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo check --quiet --locked "${targets[@]/#/--target=}"
