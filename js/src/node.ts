// The entry point for Node. It awaits nothing, so that `require` can load it too.

import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { useModule } from "./wasm.js";
import { useThreads } from "./workers.js";

useModule(new WebAssembly.Module(readFileSync(new URL("./queens.wasm", import.meta.url))));

useThreads((receive, fail) => {
  // A worker would inherit flags that it cannot take, such as --input-type.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive).on("error", fail);
  return {
    post: (request) => worker.postMessage(request),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
});

export * from "./api.js";
export * as default from "./api.js";
