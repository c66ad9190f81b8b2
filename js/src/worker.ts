// What a worker does, and the messages between it and `background.ts`.

import { type PackedError, pack } from "./errors.js";
import { JOBS, type JobName } from "./jobs.js";
import { memorySize, useModule } from "./wasm.js";

export interface Start {
  kind: "start";
  module: WebAssembly.Module;
  job: JobName;
  parameters: unknown[];
  options: object;
  wantsProgress: boolean;
}

/** "next" asks for an item of the iterator that the last job returned. */
export type Request = Start | { kind: "next" };

/** Every request gets one result or one error, after any number of reports. */
export type Reply =
  | { kind: "progress"; fraction: number | null }
  | { kind: "result"; value: unknown; memorySize: number }
  | { kind: "error"; error: PackedError; memorySize: number };

function isIterator(value: unknown): value is Iterator<unknown> {
  return typeof value === "object" && value !== null && "next" in value;
}

/** Returns the function that answers requests. */
export function serve(reply: (message: Reply) => void): (request: Request) => void {
  let iterator: Iterator<unknown> | undefined;

  function start({ module, job, parameters, options, wantsProgress }: Start): unknown {
    useModule(module);
    iterator?.return?.();
    const progress = (fraction: number | null) => reply({ kind: "progress", fraction });
    const run = JOBS[job] as (...parameters: unknown[]) => unknown;
    const result = run(...parameters, wantsProgress ? { ...options, progress } : options);
    iterator = isIterator(result) ? result : undefined;
    return iterator ? undefined : result;
  }

  return (request) => {
    try {
      const value = request.kind === "start" ? start(request) : iterator?.next();
      reply({ kind: "result", value, memorySize: memorySize() });
    } catch (error) {
      reply({ kind: "error", error: pack(error), memorySize: memorySize() });
    }
  };
}
