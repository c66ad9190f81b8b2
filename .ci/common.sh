# Sourced by each check, from the project's root.
set -euo pipefail

# Installs those of these Debian packages that are missing. Checks that run side by side take turns.
need_packages() (
    exec {lock}</etc/apt
    flock $lock
    dpkg -s "$@" >/dev/null 2>&1 && return
    local sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
)

# Switches to the oldest supported Rust, with the standard libraries of the other platforms.
use_oldest_rust() {
    local oldest toolchain packages
    oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    toolchain=$PWD/target/rust-$oldest
    if [ ! -x "$toolchain/bin/cargo" ]; then
        # Without its dependencies, which are a C compiler that the machine has already.
        packages=(rust rust-std-{"$(rustc --print host-tuple)",aarch64-unknown-linux-gnu})
        packages+=(rust-std-{x86_64-pc-windows-msvc,aarch64-apple-darwin})
        micromamba create -qy -p "$toolchain" -c conda-forge --no-deps "${packages[@]/%/=$oldest.0}"
    fi
    export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$toolchain/target
    [[ $(rustc --version) == "rustc $oldest."* ]]
}
