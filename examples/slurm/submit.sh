#!/usr/bin/env bash
# Submits a count as a job array, and a job that merges it into FOLDER/total.txt when the array has ended.
#
#     submit.sh BOARD SHARDS FOLDER [options for sbatch, such as --partition=long --cpus-per-task=8]
#
# Every node must see FOLDER, and BOARD if it is a file. Run it again after a failure: only the unfinished shards go in.
set -euo pipefail
[[ $# -ge 3 ]] || { echo "usage: $0 BOARD SHARDS FOLDER [sbatch options]" >&2; exit 2; }
board=$1 shards=$2 folder=$3
shift 3
export QUEENS=${QUEENS:-queens}
mkdir -p "$folder/logs"

tasks=0-$((shards - 1))
for file in "$folder"/*.checkpoint; do
    [[ -e $file ]] || break
    # The count refuses a file that is not its own, and the merge refuses files of different counts.
    "$QUEENS" count "$board" --shard "$(basename "$file" .checkpoint)/$shards" --checkpoint "$file" --time-limit 0 \
        >/dev/null || [[ $? == 3 ]]
    tasks=$("$QUEENS" merge --missing "$folder") || [[ $? == 3 ]]
    break
done

after=()
if [[ $tasks ]]; then
    array=$(sbatch --parsable --array="$tasks" --output="$folder/logs/%a.log" "$@" \
        "$(dirname "$0")/shard.sbatch" "$board" "$shards" "$folder")
    # However the tasks end, the merge runs, so that its log says what is missing.
    after=(--dependency="afterany:${array%%;*}")
    echo "array job ${array%%;*}: shards $tasks"
fi
merge=$(sbatch --parsable --job-name=queens-merge --output="$folder/total.txt" --error="$folder/logs/merge.log" \
    "${after[@]}" "$@" --wrap="$(printf '%q ' "$QUEENS" merge "$folder")")
echo "merge job ${merge%%;*}"
