// Long work: its progress bar and its Stop button.

import { byId, onClick, setText, showError } from "./dom.js";

/** The options for a call of `queens.background`. */
export interface Watch {
  signal: AbortSignal;
  progress(fraction: number | null): void;
}

/** Shorter work would only make the bar flicker. */
const QUIET_MILLISECONDS = 250;

interface Task {
  label: string;
  fraction: number | null;
  isLong: boolean;
  stop(): void;
}

/** The bar shows the latest of these. */
const running = new Set<Task>();

function showProgress(): void {
  const task = [...running].findLast((each) => each.isLong);
  byId("work").hidden = !task;
  if (!task) return;
  setText("work-label", task.label);
  const bar = byId("work").querySelector("progress") as HTMLProgressElement;
  if (task.fraction === null) bar.removeAttribute("value");
  else bar.value = task.fraction;
}

onClick("stop", () => running.forEach((task) => task.stop()));

interface Endings {
  /** Is called if the Stop button ends the work. */
  stopped?: () => void;
  /** What stands before an error's own words. */
  failure?: string;
}

/** Runs one piece of work at a time: starting another abandons the one before. */
export class Lane {
  #controller = new AbortController();

  async run(label: string, work: (watch: Watch) => Promise<void>, endings: Endings = {}): Promise<void> {
    const { stopped, failure = "That could not be done" } = endings;
    this.abandon();
    const controller = this.#controller;
    const stop = () => {
      controller.abort();
      stopped?.();
    };
    const task: Task = { label, fraction: null, isLong: false, stop };
    const update = (change: Partial<Task>) => {
      Object.assign(task, change);
      showProgress();
    };
    running.add(task);
    const timer = setTimeout(update, QUIET_MILLISECONDS, { isLong: true });
    try {
      const watch = { signal: controller.signal, progress: (fraction: number | null) => update({ fraction }) };
      await work(watch);
    } catch (error) {
      if (!controller.signal.aborted) showError(error, failure);
    } finally {
      clearTimeout(timer);
      running.delete(task);
      showProgress();
    }
  }

  abandon(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}

/** The result of some work, and the milliseconds that it took. */
export async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}
