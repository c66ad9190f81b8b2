#!/usr/bin/env bash
# One shard of a count, as a task of a job array: sbatch --array=0-15 shard.sbatch BOARD 16 FOLDER
#
# The task goes back in the queue, and later on from its checkpoint, when it is pre-empted, when its node fails, when
# its time is nearly up, and when the count is killed.
#
# QUEENS is the command. CHECKPOINT_EVERY is in seconds. OFFSET is added to the task's index, for counts with more
# shards than the cluster's MaxArraySize.
#
#SBATCH --job-name=queens
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --open-mode=append
set -u
board=$1 shards=$2 folder=$3
shard=$((SLURM_ARRAY_TASK_ID + ${OFFSET:-0}))

"${QUEENS:-queens}" count "$board" --shard "$shard/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --checkpoint "$folder/$shard.checkpoint" --checkpoint-every "${CHECKPOINT_EVERY:-60}" &
count=$!

# Either signal makes the count save and stop. After TERM, Slurm itself requeues or cancels the task.
reason=
trap 'reason=${reason:-time}; kill -TERM $count' USR1
trap 'reason=slurm; kill -TERM $count 2>/dev/null' TERM

# A trap ends a wait early, so wait until the count is gone and only then take its status.
while kill -0 $count 2>/dev/null; do wait $count; done
wait $count
status=$?

# A count that is killed every time is probably short of memory, so that is not retried for ever.
if [[ $reason == time && $status != 0 || -z $reason && $status == 137 && ${SLURM_RESTART_COUNT:-0} -lt 10 ]]; then
    scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
fi
exit $status
