#!/bin/sh
# Builds the library, then compiles and runs a C example of each job.
set -eu
cd "$(dirname "$0")/.."

cargo build --release --lib --no-default-features
built=$(cd "${CARGO_TARGET_DIR:-target}/release" && pwd)
for example in n_queens attackers; do
    "${CC:-cc}" -std=c99 -Iinclude "examples/$example.c" -L"$built" -Wl,-rpath,"$built" -lqueens -o "$built/$example"
    "$built/$example"
done
