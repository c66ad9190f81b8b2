// A worker's entry point in a browser.

import { type Request, serve } from "./worker.js";

const answer = serve((reply) => postMessage(reply));
addEventListener("message", (event: MessageEvent<Request>) => answer(event.data));
