// The workers: each serves one job at a time, and a few wait for the next. An abort ends its worker, since
// WebAssembly that is running can hear no message.

import { unpack } from "./errors.js";
import type { Controls } from "./problem.js";
import type { Reply, Request } from "./worker.js";

/** A worker, as Node or a browser has it. */
export interface Thread {
  post(request: Request): void;
  /** Whether it keeps the process alive. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

type StartThread = (receive: (reply: Reply) => void, fail: (error: Error) => void) => Thread;

const MOST_IDLE = 2;
/** A worker whose memory has grown past this is ended after its job, which is the only way to give it back. */
const MOST_IDLE_BYTES = 128 << 20;

let startThread: StartThread;
const idle = new Set<Helper>();

/** Each entry point calls this once. */
export function useThreads(start: StartThread): void {
  startThread = start;
}

interface Question {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  progress: Controls["progress"];
}

/** A worker, and the question that it is answering. */
export class Helper {
  readonly #thread = startThread(
    (reply) => this.#receive(reply),
    (error) => this.#end(error),
  );
  #question: Question | undefined;
  #hasEnded = false;
  #memorySize = 0;

  static hire(): Helper {
    const [helper = new Helper()] = idle;
    idle.delete(helper);
    return helper;
  }

  /** Call it when the job is over, however it ended. */
  release(): void {
    if (this.#hasEnded) return;
    if (idle.size < MOST_IDLE && this.#memorySize <= MOST_IDLE_BYTES) idle.add(this);
    else this.#end(undefined);
  }

  async ask(request: Request, signal?: AbortSignal, progress?: Controls["progress"]): Promise<unknown> {
    const abort = () => this.#end(signal?.reason);
    try {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", abort);
      this.#thread.setBusy(true);
      return await new Promise((resolve, reject) => {
        this.#question = { resolve, reject, progress };
        this.#thread.post(request);
      });
    } finally {
      this.#question = undefined;
      this.#thread.setBusy(false);
      signal?.removeEventListener("abort", abort);
    }
  }

  #receive(reply: Reply): void {
    if (this.#hasEnded) return;
    if (reply.kind === "progress") {
      try {
        this.#question?.progress?.(reply.fraction);
      } catch (error) {
        this.#end(error);
      }
      return;
    }
    this.#memorySize = reply.memorySize;
    if (reply.kind === "result") this.#question?.resolve(reply.value);
    else this.#question?.reject(unpack(reply.error));
  }

  #end(reason: unknown): void {
    this.#hasEnded = true;
    idle.delete(this);
    this.#thread.terminate();
    this.#question?.reject(reason);
  }
}
