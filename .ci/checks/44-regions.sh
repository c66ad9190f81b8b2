# The region puzzles' benchmark builds without a warning, and CaDiCaL agrees with its counts.
source .ci/common.sh

need_packages libcadical-dev
puzzles=$(mktemp)
trap 'rm "$puzzles"' EXIT
cargo run --quiet --locked -- regions generate 10 --stars 2 --count 5 --seed 1 >"$puzzles"
cargo test --quiet --locked --bench regions -- "$puzzles"
