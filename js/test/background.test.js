// Work in a worker: the same answers and errors, with progress and a signal.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import * as queens from "libqueens";

const { background } = queens;

test("jobs run side by side and give the same answers", async () => {
  const board = { n: 9, queens: new Set([[0, 2]]).values() };
  const answers = await Promise.all([
    background.count(board),
    background.nth(8, 5),
    background.sample(8, 2, { seed: 1 }),
  ]);
  const expected = [queens.count({ n: 9, queens: [[0, 2]] }), queens.nth(8, 5), queens.sample(8, 2, { seed: 1 })];
  assert.deepEqual(answers, expected);
});

test("solutions stream", async () => {
  const found = [];
  for await (const placement of background.solutions(12)) found.push(placement);
  assert.deepEqual(found, [...queens.solutions(12)]);
});

test("errors keep their class and their fields", async () => {
  await assert.rejects(background.solve(3), queens.NoSolutionError);
  await assert.rejects(background.count(22, { timeLimit: 0.01 }), queens.StoppedError);
  await assert.rejects(background.count(8, { uniqe: true }), { name: "TypeError", message: /"uniqe"/ });
  await assert.rejects(background.count(8, { signal: new AbortController() }), /must be an AbortSignal/);
  await assert.rejects(background.solutions(-1).next(), RangeError);
});

test("a signal ends the work, and the next job runs", async () => {
  const controller = new AbortController();
  const progress = () => controller.abort();
  await assert.rejects(background.count(24, { signal: controller.signal, progress }), { name: "AbortError" });
  await assert.rejects(background.count(8, { signal: controller.signal }), { name: "AbortError" });
  await assert.rejects(background.count(24, { progress: () => assert.fail("enough") }), /enough/);
  assert.equal(await background.count(8), 92n);
});

test("a signal ends a stream", async () => {
  const controller = new AbortController();
  const stream = background.solutions(14, { signal: controller.signal });
  await stream.next();
  controller.abort();
  await assert.rejects(stream.next(), { name: "AbortError" });
});

test("a busy worker keeps the process alive, and an idle one does not", () => {
  const script = `import { background } from "libqueens"; background.count(14).then((total) => console.log(String(total)));`;
  const options = { encoding: "utf8", timeout: 60_000, cwd: new URL(".", import.meta.url) };
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options), "365596\n");
});
