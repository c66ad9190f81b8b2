// The entry point for browsers. Bundlers find the module and the worker by the two `new URL` below, as they are written.

import { useModule } from "./wasm.js";
import type { Reply } from "./worker.js";
import { useThreads } from "./workers.js";

const response = await fetch(new URL("./queens.wasm", import.meta.url));
if (!response.ok) throw new Error(`libqueens could not load ${response.url}: status ${response.status}`);
// Compiling a stream is faster, but needs the right type, which some servers do not give.
const canStream = response.headers.get("content-type") === "application/wasm";
useModule(
  await (canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer())),
);

useThreads((receive, fail) => {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<Reply>) => receive(event.data);
  worker.onerror = (event) => fail(new Error(`the worker of libqueens failed: ${event.message || "it did not load"}`));
  return {
    post: (request) => worker.postMessage(request),
    setBusy: () => undefined,
    terminate: () => worker.terminate(),
  };
});

export * from "./api.js";
export * as default from "./api.js";
