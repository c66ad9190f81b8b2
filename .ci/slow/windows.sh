#!/usr/bin/env bash
# Builds for Windows with MinGW, through CMake, and runs under Wine: the C and C++ tests against the DLL and the static
# library, the command, and a count that is killed and resumed.
#
#     .ci/slow/windows.sh      needs: Debian, and micromamba
cd "$(dirname "$0")/../.."
source .ci/routes.sh

need_packages cmake g++-mingw-w64-x86-64-posix wine wine64
use_oldest_rust
target=x86_64-pc-windows-gnu
mingw=x86_64-w64-mingw32

# conda-forge has no standard library for this target, so it is built from source and put where rustup would put it.
build_standard_library() (
    local sysroot source installed
    sysroot=$(rustc --print sysroot)
    source=$sysroot/lib/rustlib/src/rust/library
    installed=$sysroot/lib/rustlib/$target/lib
    [ -d "$installed" ] && return
    export RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$work/std
    cargo new --lib --vcs=none empty
    cargo build --manifest-path empty/Cargo.toml --release --target $target -Z build-std=std,panic_unwind
    for object in rsbegin rsend; do
        rustc --target $target --emit=obj -o "std/$object.o" "$source/rtstartup/$object.rs"
    done
    rm std/$target/release/deps/libempty-*
    mkdir -p "$installed"
    cp std/*.o std/$target/release/deps/*.{rlib,rmeta} "$installed"
)
build_standard_library

cmake -S "$root" -B build --log-level=WARNING -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw-gcc-posix
RUSTFLAGS="-D warnings" cmake --build build
cmake --install build --prefix installed >/dev/null

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEPATH=$work/installed/bin PKG_CONFIG_LIBDIR=$work/installed/lib/pkgconfig
trap 'wineserver -w; rm -rf "$work"' EXIT
mkdir "$WINEPREFIX"
# The server outlives each program by 20 seconds, so that it need not start again for the next.
wineserver -p20
wine wineboot --init 2>/dev/null

# Rust's standard library takes its entropy from ProcessPrng, which Windows 10 has and Wine 8.0 lacks.
cat >prng.c <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T len) { return RtlGenRandom(bytes, (ULONG)len); }
END
prng=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$prng" ] || $mingw-gcc-posix -shared prng.c -o "$prng"

# Only MinGW's own runtime is linked statically, so that no further DLL has to be found.
flags=(-O1 -Wall -Wextra -pedantic -Werror -Iinstalled/include -static -pthread)
shared=(installed/lib/libqueens.dll.a)
read -ra static <<<"$(pkg-config --static --libs queens)"
static=("${static[@]/#-lqueens/installed/lib/libqueens.a}")

for source in "$root"/c_tests/*.c; do
    echo "== $(basename "$source")"
    $mingw-gcc-posix -std=c99 "${flags[@]}" "$source" "${shared[@]}" -o shared.exe
    wine shared.exe
    $mingw-gcc-posix -std=c99 "${flags[@]}" "$source" "${static[@]}" -o static.exe
    QUEENS_SIMD=portable wine static.exe
done
echo "== wrapper.cpp"
$mingw-g++-posix -std=c++17 "${flags[@]}" "$root/c_tests/wrapper.cpp" "${shared[@]}" -o wrapper.exe
mkdir checkpoints
wine wrapper.exe checkpoints

echo "== the command"
queens() { wine installed/bin/queens.exe "$@"; }
[ "$(queens count 12)" = 14200 ]
[ "$(queens attackers --queens '[[0,1],[0,4]]' --king '[0,0]' | tr -d ' ')" = '[[0,1]]' ]
queens list 8 | queens check - --all-solutions
# A reader that leaves early is no error.
[ "$( (queens list 14 --format columns || echo failed >&2) 2>errors | head -1 | wc -w)" = 14 ]
[ ! -s errors ]

echo "== a count that is killed and resumed"
export LC_ALL=C.UTF-8
count=(count 20 --checkpoint "zählung 20" --checkpoint-every 0.1)
wine installed/bin/queens.exe "${count[@]}" >killed.out &
counter=$!
until [ -f "zählung 20" ]; do kill -0 $counter; sleep 0.1; done
cp "zählung 20" at-the-start
while cmp -s "zählung 20" at-the-start; do kill -0 $counter; sleep 0.1; done
[[ $(queens "${count[@]}" 2>&1 || true) == *"in use"* ]]
kill -KILL $counter
wait $counter || true
[ ! -s killed.out ]
[ "$(queens "${count[@]}")" = 39029188884 ]
[ "$(queens merge "zählung 20")" = 39029188884 ]
echo "== passed"
