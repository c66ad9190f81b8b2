#!/usr/bin/env bash
# Runs the ignored tests, which check table entries of the largest units of n = 24 to 28 against a plain join.
#
#     .ci/slow/large-tables.sh      needs: about 2 GB of memory
set -euo pipefail
cd "$(dirname "$0")/../.."

cargo test --locked --release --no-default-features --lib -- --ignored --nocapture
