#!/usr/bin/env bash
# Runs submit.sh for real: starts a private Slurm of one CPU on this machine, counts n = 20 in 16 shards, and on the
# way kills one count, pre-empts a second and lets a third run out of time. Then it submits 100,000 shards under
# Slurm's default limits, cancels them and resumes them. Takes a minute or two.
#
#     sudo examples/slurm/check-on-one-node.sh target/release/queens
#
# Needs root, and Debian's slurm-wlm and munge. The daemons listen on loopback only, keep their files in a temporary
# folder, and end with the script. PORT and the next port must be free.
set -euo pipefail
QUEENS=$(realpath "${1:?usage: $0 PATH-OF-QUEENS}")
host=$(hostname -s) port=${PORT:-16817}

fail() { echo "failed: $*" >&2; exit 1; }

[[ $(id -u) == 0 ]] || fail "slurmd needs root"
# The daemons bind to the address of the host's name.
[[ $(getent ahostsv4 "$(hostname)") == 127.* ]] || fail "$(hostname) does not resolve to a loopback address"

scratch=$(mktemp -d) daemons=()
# Neither a shell nor Slurm's patterns may make anything of this name.
folder=$scratch/$'it\'s 100%a\tof $shards'
export QUEENS SLURM_CONF=$scratch/slurm.conf CHECKPOINT_EVERY=0.05

clean_up() {
    local status=$?
    [[ $status == 0 ]] || { tail -n 8 "$scratch"/*.log "$folder"/logs/* >&2; timeout 10 scancel --me; sleep 3; } || true
    kill "${daemons[@]}" || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

# Tries a command until it succeeds, for at most five minutes.
wait_until() {
    local deadline=$((SECONDS + 300))
    until "$@" 2>/dev/null; do
        ((SECONDS < deadline)) || fail "waited too long for: $*"
        sleep 0.05
    done
}

start() {
    "$@" >"$scratch/$1.log" 2>&1 &
    daemons+=($!)
}

node_is_idle() { [[ $(sinfo -h -p batch -o %T) == idle ]]; }
queue_is_empty() { local jobs && jobs=$(squeue -h) && [[ -z $jobs ]]; }

# Waits until a shard has saved some work, then freezes its count, whose ids go to $job and $pid.
catch() {
    wait_until grep -q '^done [1-9]' "$folder/$1.checkpoint"
    job=$(squeue -h -j "$array" -t RUNNING -o %A)
    pid=$(scontrol listpids "$job" | awk 'NR > 1 { print $1 }' | xargs ps -o pid=,comm= -p | awk '$2 == "queens" { print $1 }')
    kill -STOP "$pid"
    ! grep -q '^pending none' "$folder/$1.checkpoint" || fail "shard $1 was finished before it could be caught"
    echo "shard $1 at $(grep ^done "$folder/$1.checkpoint"): $2"
}

chmod 755 "$scratch"
mkdir "$scratch/state" "$scratch/spool"
(umask 077 && head -c 128 /dev/urandom >"$scratch/munge.key")
cat >"$SLURM_CONF" <<EOF
ClusterName=queens
SlurmctldHost=$host(127.0.0.1)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/munge
# A requeued task waits until its credential has expired.
AuthInfo=socket=$scratch/munge.socket,cred_expire=10
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
JobCompType=jobcomp/filetxt
JobCompLoc=$scratch/jobs.log
ProctrackType=proctrack/linuxproc
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
PreemptType=preempt/partition_prio
PreemptMode=REQUEUE
NodeName=$host NodeAddr=127.0.0.1 CPUs=1
PartitionName=batch Nodes=$host Default=YES PriorityTier=1
PartitionName=urgent Nodes=$host PriorityTier=2
EOF
start munged --foreground --force --socket="$scratch/munge.socket" --key-file="$scratch/munge.key" \
    --pid-file="$scratch/munge.pid" --seed-file="$scratch/munge.seed"
wait_until test -S "$scratch/munge.socket"
start slurmctld -D
start slurmd -D
wait_until node_is_idle
sinfo --version

submit=$(dirname "$0")/submit.sh
array=$(TASKS=4 "$submit" 20 16 "$folder" | sed -n 's/^array job \([0-9]*\).*/\1/p')
! "$submit" 20 16 "$folder" || fail "a second array went in beside the first"

# Each of these is the second shard of its task.
catch 4 "killing it"
kill -KILL "$pid"

catch 5 "pre-empting it"
sbatch --quiet --partition=urgent --output=/dev/null --wrap=true

catch 6 "cutting its time limit"
scontrol update JobId="$job" TimeLimit=2
# Slurm looks at time limits every 30 s. The script passes its warning on as a TERM, which waits for the frozen count.
wait_until grep -q '^ShdPnd:.*4000$' "/proc/$pid/status"
kill -CONT "$pid"

wait_until queue_is_empty
for task in 1 2; do
    restarts=$(scontrol show job "${array}_$task" | grep -o 'Restarts=[0-9]*')
    [[ $restarts != Restarts=0 ]] || fail "task $task has $restarts"
    sed "s/^/log of task $task: /" "$folder/logs/${array}_$task.log"
done
[[ $(<"$folder/total.txt") == 39029188884 ]] || fail "the total is '$(<"$folder/total.txt")'"

rm "$folder/7.checkpoint" "$folder/total.txt"
[[ $("$submit" 20 16 "$folder") == *": 1 of 16 shards"* ]] || fail "a second submission did not pick the lost shard"
wait_until queue_is_empty
[[ $(<"$folder/total.txt") == 39029188884 ]] || fail "the second total is '$(<"$folder/total.txt")'"

folder=$scratch/many
"$submit" 12 100000 "$folder"
wait_until grep -qs '^pending none' "$folder/99001.checkpoint"
scancel --me
wait_until queue_is_empty
left=$((100000 - $(find "$folder" -name '*.checkpoint' -exec cat {} + | grep -c '^pending none')))
[[ $("$submit" 12 100000 "$folder" --hold) == *": $left of 100000 shards"* ]] || fail "the rest did not go in"
scancel --me
wait_until queue_is_empty
echo "passed: the total survived a kill, two requeues and a lost shard, and 100,000 shards were submitted and resumed"
