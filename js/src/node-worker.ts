// A worker's entry point in Node.

import { parentPort } from "node:worker_threads";
import { serve } from "./worker.js";

const answer = serve((reply) => parentPort?.postMessage(reply));
parentPort?.on("message", answer);
