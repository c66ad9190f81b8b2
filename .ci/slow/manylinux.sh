#!/usr/bin/env bash
# Builds the wheel to publish into dist/. It is linked against glibc 2.17, so that it installs on any Linux since 2013.
#
#     .ci/slow/manylinux.sh      needs: x86-64 Linux, and micromamba
cd "$(dirname "$0")/../.."
source .ci/routes.sh

need_conda_packages "$root/target/glibc-2.17" sysroot_linux-64=2.17 libgcc
old=$root/target/glibc-2.17
sysroot=$old/x86_64-conda-linux-gnu/sysroot

python3 -m venv venv
venv/bin/pip install -q auditwheel build hatchling
# With a target named, the flags do not reach the build scripts, which run on this machine's glibc.
export CARGO_BUILD_TARGET=x86_64-unknown-linux-gnu CARGO_PROFILE_RELEASE_STRIP=true
export RUSTFLAGS="-C link-arg=--sysroot=$sysroot -C link-arg=-B$sysroot/usr/lib64 -L $sysroot/usr/lib64 -L $old/lib"
venv/bin/python -m build --no-isolation --wheel --outdir dist "$root" >/dev/null

wheel=$(echo dist/libqueens-*-py3-none-manylinux_2_17_x86_64.whl)
[[ $(venv/bin/auditwheel show "$wheel" | tr -s ' \n' ' ') == *'platform tag: "manylinux_2_17_x86_64"'* ]]
venv/bin/pip install -q --no-index "$wheel"
expect_tour venv/bin/python "$root/examples/tour.py"
# The command runs on that very glibc.
on_old_glibc=("$sysroot/lib64/ld-linux-x86-64.so.2" --library-path "$sysroot/lib64:$old/lib")
[ "$("${on_old_glibc[@]}" venv/bin/queens count 16 --threads 2)" = 14772512 ]

mkdir -p "$root/dist"
cp "$wheel" "$root/dist"
echo "$wheel"
