#!/usr/bin/env bash
# Fuzzes each target in turn, with the Rust code under AddressSanitizer and overflow checks.
#
#     .ci/slow/fuzz.sh [SECONDS [TARGET...]]      needs: a nightly Rust, and cargo install cargo-fuzz
set -euo pipefail
cd "$(dirname "$0")/../.."

# The targets take the library's versions of its dependencies.
cp Cargo.lock fuzz/
targets=("${@:2}")
((${#targets[@]})) || targets=(text checkpoint calls)
for target in "${targets[@]}"; do
    case $target in
    text) seeds=(fuzz/seeds/text) ;;
    checkpoint) seeds=(fuzz/seeds/checkpoint tests/fixtures/checkpoints) ;;
    *) seeds=() ;;
    esac
    mkdir -p "fuzz/corpus/$target"
    cargo +nightly fuzz run -a "$target" "fuzz/corpus/$target" "${seeds[@]}" -- -max_total_time="${1:-600}" -timeout=20
done
