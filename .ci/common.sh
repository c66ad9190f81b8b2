# Sourced by each check, from the project's root.
set -euo pipefail
root=$PWD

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

# Fills a folder with these packages of conda-forge, unless it has them. Their dependencies are left out: they are a C
# compiler, which the machine has already.
need_conda_packages() (
    local folder=$1
    shift
    mkdir -p "$root/target"
    exec {lock}<"$root/target"
    flock $lock
    [ "$(cat "$folder/packages" 2>/dev/null)" = "$*" ] && return
    rm -rf "$folder"
    micromamba create -qy -p "$folder" -c conda-forge --no-deps "$@"
    echo "$*" >"$folder/packages"
)

# Switches to the oldest supported Rust, with the standard libraries of the other platforms, and its source.
use_oldest_rust() {
    local oldest toolchain packages
    oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    toolchain=$root/target/rust-$oldest
    packages=(rust rust-src rust-std-{"$(rustc --print host-tuple)",aarch64-unknown-linux-gnu})
    packages+=(rust-std-{x86_64-pc-windows-msvc,aarch64-apple-darwin,wasm32-unknown-unknown})
    need_conda_packages "$toolchain" "${packages[@]/%/=$oldest.0}"
    export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$toolchain/target
    [[ $(rustc --version) == "rustc $oldest."* ]]
}
