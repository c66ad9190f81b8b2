// The functions that can take long, which `background` runs in a worker.

import { count, countBySquare, estimate } from "./count.js";
import { batches, boards } from "./list.js";
import { hints, nth, rank, sample, solve } from "./solve.js";

/** Each takes its options last, with a default, so that its `length` is their place among its parameters. */
export const JOBS = { count, countBySquare, estimate, solve, hints, nth, rank, sample, boards, batches };

export type JobName = keyof typeof JOBS;
