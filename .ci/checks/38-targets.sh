# CMake chooses the Rust target that suits the C compiler, or says what is wrong. It only configures.
source .ci/routes.sh

need_packages cmake clang musl-tools gcc-mingw-w64-x86-64-posix gcc-aarch64-linux-gnu libc6-dev-arm64-cross

# The first argument is a pattern for what CMake says, and the rest are its settings.
expect() {
    local pattern=$1 said
    shift
    rm -rf build
    said=$(cmake -S "$root" -B build "$@" 2>&1 | tr -s ' \n' ' ') || true
    [[ $said =~ $pattern ]] || { echo "expected '$pattern' in: $said" >&2; return 1; }
}

expect "target is $(rustc --print host-tuple) .*Generating done"
expect "target is x86_64-unknown-linux-musl .*(rustup target add|no libgcc_s)" -DCMAKE_C_COMPILER=musl-gcc
expect "target is x86_64-pc-windows-gnu " -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix
expect "target is aarch64-unknown-linux-gnu " -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
expect "target is no-such-target .*cannot be built" -DQUEENS_RUST_TARGET=no-such-target

# Clang compiles for systems whose libraries are not here, so long as nothing is linked.
clang=(-DCMAKE_C_COMPILER=clang -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
expect "target is i686-unknown-linux-" "${clang[@]}" -DCMAKE_C_FLAGS=-m32
expect "set QUEENS_RUST_TARGET" "${clang[@]}" -DCMAKE_SYSTEM_NAME=FreeBSD

mac=("${clang[@]}" -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_C_COMPILER_TARGET=x86_64-apple-darwin)
mac+=(-DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_INSTALL_NAME_TOOL=true -DCMAKE_OSX_SYSROOT="$work")
expect "target is aarch64-apple-darwin " "${mac[@]}" -DCMAKE_OSX_ARCHITECTURES=arm64
expect "target is x86_64-apple-darwin " "${mac[@]}" -DCMAKE_OSX_ARCHITECTURES=x86_64
expect "one architecture at a time" "${mac[@]}" "-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64"
