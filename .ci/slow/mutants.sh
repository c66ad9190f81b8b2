#!/usr/bin/env bash
# Runs cargo-mutants over one part of the library, against that part's own tests, in a copy of the tree.
#
#     .ci/slow/mutants.sh PART [options of cargo mutants]
#
# A second run tries only the mutants that have not been caught. Results: target/mutants/PART/mutants.out
set -euo pipefail
cd "$(dirname "$0")/../.."

# Sets `chosen` to the options that choose some files. A glob that starts with ! leaves files out.
choose() {
    local globs glob
    read -ra globs <<<"$1"
    chosen=()
    for glob in "${globs[@]}"; do [[ $glob == !* ]] && chosen+=(-e "${glob#!}") || chosen+=(-f "$glob"); done
}

# Tries the mutants of some files against a test target, and perhaps only the tests with some names.
try() {
    choose "$1"
    cargo mutants --in-place --iterate --no-default-features --timeout "${4:-10}" -o "$work" \
        "${chosen[@]}" --cargo-arg="$2" "${options[@]}" -- -- ${3:-} --skip damaged_text -Zunstable-options --fail-fast ||
        [[ $? == [23] ]] # Some were missed, or timed out.
}

prepare() {
    work=$PWD/target/mutants/$1
    rm -rf "$work"/tree/{src,tests}
    mkdir -p "$work/tree"
    git ls-files -co --exclude-standard | tar -cT - | tar -xmC "$work/tree"
    cd "$work/tree"
    # Two libraries fewer to link for each mutant.
    sed -i 's/^crate-type = .*/crate-type = ["rlib"]/' Cargo.toml
    # cargo-mutants passes over constructors, and over unsafe functions, which is nearly all of the C API.
    find src -name '*.rs' -exec sed -i 's/fn new(/fn r#new(/' {} +
    find src/ffi -name '*.rs' -exec sed -i -E 's/^(pub |pub\(super\) )?unsafe (fn|extern)/\1\2/' {} +
}

# Keeps one in $ONE_IN of the mutants of a folder, whose kernels must be optimised and so take long to build.
sample() {
    local name
    choose "$1"
    while read -r name; do options+=(--re "^$name$"); done < <(
        cargo mutants --list "${chosen[@]}" |
            awk -v step="${ONE_IN:-32}" 'NR % step == 0' | sed 's/[][\\.^$*+?(){}|]/\\&/g'
    )
    export CARGO_PROFILE_DEV_OPT_LEVEL=1
}

export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false RUST_BACKTRACE=0 RUSTC_BOOTSTRAP=1
# A mutant may allocate without end.
ulimit -v $((8 << 20))
options=("${@:2}")
case ${1:-} in
board) prepare board && files='src/board/** src/text/write/render.rs' &&
    try "$files" --test=jobs board:: && try "$files" --test=text pictures:: && try "$files" --lib 'board:: ffi::' ;;
input) prepare input && files='src/text/read/**' && sample "$files" && options+=(--features cli) &&
    try "$files" --test=text 'input:: positions:: regions:: free_text:: cases::' 60 ;;
pictures) prepare pictures && try 'src/text/write/svg/**' --test=text pictures:: ;;
attack) prepare attack && try 'src/attack/**' --test=jobs attack:: 20 && try 'src/attack/**' --lib attack:: 60 ;;
count) prepare count && files='src/count/** src/split/** !src/count/shard/**' && sample "$files" &&
    try "$files" --lib 'count:: split::' 60 && try "$files" --test=shards units:: 60 &&
    try "$files" --test=jobs 'count:: by_square:: symmetric::' 60 ;;
shards) prepare shards && files='src/count/shard/**' && sample "$files" &&
    try "$files" --lib shard:: 60 && try "$files" --test=shards '' 120 ;;
list) prepare list && files='src/{list,index}/**' && sample "$files" &&
    try "$files" --test=jobs 'list:: index::' 120 && try "$files" --lib list:: 60 ;;
solve) prepare solve && files='src/solve/**' && sample "$files" &&
    try "$files" --lib solve:: 30 && try "$files" --test=jobs 'every_job:: first:: solve::' 60 ;;
regions) prepare regions && files='src/regions/**' && sample "$files" &&
    try "$files" --lib regions:: 30 && try "$files" --test=jobs regions:: 120 ;;
reasons) prepare reasons && files='src/reasons/**' && sample "$files" &&
    try "$files" --test=jobs 'by_square:: explain:: generate:: trace::' 120 ;;
grade) prepare grade && try 'src/grade/**' --test=jobs grading:: 30 ;;
ffi) prepare ffi && try 'src/ffi/**' --lib ffi:: &&
    cp "$OLDPWD/Cargo.toml" . && try 'src/ffi/**' --test=c every_allocation 900 ;;
*) echo "usage: $0 board|input|pictures|attack|count|shards|list|solve|regions|reasons|grade|ffi [options]" >&2 && exit 2 ;;
esac
