#!/usr/bin/env bash
# Adds up a count's shards and tests the total: sbatch merge.sbatch FOLDER
#
# QUEENS is the command.
#
#SBATCH --job-name=queens-merge
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
#SBATCH --time=12:00:00
#SBATCH --open-mode=truncate
exec "${QUEENS:-queens}" merge "$1" --threads "${SLURM_CPUS_PER_TASK:-1}"
