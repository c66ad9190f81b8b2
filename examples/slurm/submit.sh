#!/usr/bin/env bash
# Submits a count as one job array, and a job that merges it into FOLDER/total.txt when the array has ended.
#
#     submit.sh BOARD SHARDS FOLDER [options for sbatch, such as --partition=long --cpus-per-task=8]
#
# Every node must see FOLDER, and BOARD if it is a file. Run it again after a failure: only the unfinished shards go in.
#
# By default Slurm takes 1001 tasks in an array and 10,000 jobs in all, so a task cannot stand for a shard. Instead the
# unfinished shards are listed in a file, and shared out among at most TASKS tasks (1000). QUEENS is the command.
set -euo pipefail
# A count that Ctrl-C stops exits with status 3, and the shell would take that as leave to go on.
trap 'exit 130' INT

refuse() {
    echo "$0: $*" >&2
    exit 2
}

(($# >= 3)) || refuse "usage: BOARD SHARDS FOLDER [sbatch options]"
board=$1 shards=$2 folder=$3
shift 3
sbatch_options=("$@")
most_tasks=${TASKS:-1000}
scripts=$(dirname "$0")
export QUEENS=${QUEENS:-queens}

[[ $board != - ]] || refuse "the tasks cannot read standard input; put the board in a file"
[[ $most_tasks =~ ^[1-9][0-9]*$ ]] || refuse "TASKS must be a number, 1 or more"
# Slurm expands % in the name of a log, and a backslash anywhere turns that off.
[[ $folder != *\\* ]] || refuse "Slurm cannot name its logs in a folder with a backslash"
folder_pattern=${folder//%/%%}

mkdir -p "$folder/logs"
scratch=$(mktemp -d "$folder/logs/scratch.XXXXXX")
trap 'rm -r "$scratch"' EXIT

# Runs the command. Status 3 says only that the count is not finished.
run_queens() {
    "$QUEENS" "$@" 2>"$scratch/said" || (($? == 3)) || refuse "$(<"$scratch/said")"
}

# A second array on the same shards would hold its nodes, and only wait for the first one's locks.
refuse_if_queued() {
    [[ -e $folder/logs/array-job ]] || return 0
    local job
    job=$(<"$folder/logs/array-job")
    [[ -z $(squeue --noheader --jobs="$job" 2>/dev/null) ]] ||
        refuse "array job $job is still in the queue for $folder; let it end, or cancel it"
}

# Starts a checkpoint of this count, which refuses a bad board, and merges it with the folder, which refuses the files
# of any other count.
claim_folder() {
    local start=$scratch/this-count
    for seconds in 0 60; do # A huge board needs time before its first save.
        [[ -e $start ]] ||
            run_queens count "$board" --shard "0/$shards" --threads 1 --checkpoint "$start" --time-limit $seconds
    done
    run_queens merge --missing "$start" "$folder"
    [[ -e $folder/0.checkpoint ]] || mv "$start" "$folder/0.checkpoint"
}

# Prints the unfinished shards, one a line.
list_unfinished() {
    run_queens merge --missing "$folder" | tr , '\n' |
        awk -F- '{ for (shard = $1; shard <= $NF; shard++) printf "%.0f\n", shard }'
}

# Prints the job's id, without the name of its cluster.
submit() {
    sbatch --parsable "${sbatch_options[@]}" "$@" | cut -d ';' -f 1
}

refuse_if_queued
claim_folder >/dev/null
list_unfinished >"$scratch/list"
unfinished=$(wc -l <"$scratch/list")

after=()
if ((unfinished > 0)); then
    list=$(mktemp "$folder/logs/shards.XXXXXX")
    mv "$scratch/list" "$list"
    tasks=$((unfinished < most_tasks ? unfinished : most_tasks))
    array=$(submit --array="0-$((tasks - 1))" --output="$folder_pattern/logs/%A_%a.log" \
        "$scripts/shard.sbatch" "$board" "$shards" "$folder" "$list" "$tasks")
    echo "$array" >"$folder/logs/array-job"
    echo "array job $array: $unfinished of $shards shards in $tasks tasks"
    # However the tasks end, the merge runs, so that its log says what is missing.
    after=(--dependency="afterany:$array")
fi
merge=$(submit "${after[@]}" --output="$folder_pattern/total.txt" --error="$folder_pattern/logs/merge.log" \
    "$scripts/merge.sbatch" "$folder")
echo "merge job $merge"
