#!/usr/bin/env bash
# Runs cargo-mutants over one part of the library, against that part's own tests. Too slow for every change.
#
#     .ci/mutants.sh PART [options of cargo mutants]     results in target/mutants/PART/mutants.out
set -euo pipefail
cd "$(dirname "$0")/.."

part=${1:-}
types='"rlib"'
case $part in
boards) files=(-f 'src/text/read/**' -e '{coordinates,position}.rs') tests=(--test input) ;;
positions) files=(-f 'src/text/read/{coordinates,position}.rs') tests=(--test positions) ;;
pictures) files=(-f 'src/text/svg/**') tests=(--test pictures) ;;
board) files=(-f 'src/board/**' -f src/text/render.rs) tests=(--test board) ;;
attack) files=(-f 'src/attack/**') tests=(--test attack) ;;
*) echo "usage: $0 boards|positions|pictures|board|attack|ffi [options]" >&2 && exit 2 ;;
esac

work=$PWD/target/mutants/$part
mkdir -p "$work/tree"
git ls-files -co --exclude-standard | tar -cT - | tar -xmC "$work/tree"
cd "$work/tree"
sed -i "s/^crate-type = .*/crate-type = [$types]/" Cargo.toml

export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false RUST_BACKTRACE=0
ulimit -v $((8 << 20))
cargo mutants --in-place --no-default-features --cap-lints true --timeout 8 -o "$work" \
    "${files[@]}" "${tests[@]/#/--cargo-arg=}" "${@:2}" -- -- --skip damaged_text
