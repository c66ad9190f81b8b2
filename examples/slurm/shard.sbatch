#!/usr/bin/env bash
# One task of a job array, which counts its shards one after another.
#
#     sbatch --array=0-999 shard.sbatch BOARD SHARDS FOLDER LIST 1000
#     sbatch --array=0-15 shard.sbatch BOARD 16 FOLDER
#
# In the first form, the lines of the file LIST are shards, which are dealt in turn to so many tasks. In the second,
# the task has one shard: its own index, plus OFFSET if that is set.
#
# The task goes back in the queue, and later on from its checkpoints, as often as it is pre-empted, its node fails or
# its time is nearly up. QUEENS is the command. CHECKPOINT_EVERY and LOCK_WAIT are in seconds.
#
#SBATCH --job-name=queens
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --open-mode=append
set -u
board=$1 shards=$2 folder=$3 list=${4:-} tasks=${5:-}

readonly STOPPED=3 LOCK_IS_HELD=75 KILLED=137
# A count that is killed every time is probably short of memory, so that is not retried for ever.
readonly MOST_KILLS=10

# Why the task is ending: its "time" is nearly up, or it was "told" to, and Slurm itself requeues or cancels it.
ending=
child=
# TERM makes a count save and stop.
stop_child() {
    [[ -z $child ]] || kill -TERM "$child" 2>/dev/null
}
trap 'ending=${ending:-time}; stop_child' USR1
trap 'ending=told; stop_child' TERM INT

# Runs a command in the background, since the shell heeds no signal while one runs in the foreground.
run() {
    "$@" &
    child=$!
    [[ -z $ending ]] || stop_child
    # A trap ends a wait early, so wait until the command is gone and only then take its status.
    while kill -0 "$child" 2>/dev/null; do wait "$child"; done
    wait "$child"
    local status=$?
    child=
    return $status
}

# A node that fails may leave its lock with the NFS server, for good if it never comes back. So a lock is removed if
# its holder saves nothing for LOCK_WAIT. Should the holder be alive after all, some work is merely done twice.
wait_for_lock() {
    local checkpoint=$1 lock=$1.lock before
    while [[ -e $lock && -z $ending ]]; do
        before=$(cat "$checkpoint" 2>/dev/null)
        run flock --wait "${LOCK_WAIT:-600}" --conflict-exit-code $LOCK_IS_HELD "$lock" true
        (($? == LOCK_IS_HELD)) || return 0
        if [[ $(cat "$checkpoint" 2>/dev/null) == "$before" ]]; then
            echo "removing $lock, whose holder has gone quiet" >&2
            rm -f "$lock"
        fi
    done
}

count_shard() {
    local shard=$1 checkpoint=$folder/$1.checkpoint status
    for ((kills = 0; kills < MOST_KILLS; kills++)); do
        wait_for_lock "$checkpoint"
        [[ -z $ending ]] || return $STOPPED
        run "${QUEENS:-queens}" count "$board" --shard "$shard/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
            --checkpoint "$checkpoint" --checkpoint-every "${CHECKPOINT_EVERY:-60}"
        status=$?
        ((status == KILLED)) || return $status
    done
    echo "giving up on shard $shard, whose count was killed $MOST_KILLS times" >&2
    return $KILLED
}

if [[ $list ]]; then
    own_shards=$(awk -v task="$SLURM_ARRAY_TASK_ID" -v tasks="$tasks" '(NR - 1) % tasks == task' "$list") || exit 2
else
    own_shards=$((SLURM_ARRAY_TASK_ID + ${OFFSET:-0}))
fi

# A shard that fails does not keep the task from its others. After a requeue, the finished ones answer at once.
failure=0
for shard in $own_shards; do
    count_shard "$shard"
    status=$?
    if ((status == 0)); then
        continue
    elif [[ $ending == time ]]; then
        scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
        exit $STOPPED
    elif [[ $ending ]] || ((status == STOPPED)); then
        exit $STOPPED
    fi
    failure=$status
done
exit $failure
