// The programs that the playground shows run, and print what it shows. They need the library for each language:
// `pkg-config queens` must find it, and python3 must import it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { packageRoot } from "../../scripts/common.js";
import { choose, expectText, labels, open, press } from "../browser/playground.js";

const folder = mkdtempSync(join(tmpdir(), "queens-programs-"));
after(() => rmSync(folder, { recursive: true }));

function run(program, parameters, input) {
  return execFileSync(program, parameters, { input, cwd: packageRoot, encoding: "utf8" });
}

const LANGUAGES = {
  C(source) {
    const program = join(folder, "program");
    const library = run("pkg-config", ["--cflags", "--libs", "queens"]).trim().split(" ");
    run("cc", ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-o", program, "-xc", "-", ...library], source);
    return run(program, []);
  },
  Python: (source) => run("python3", ["-"], source),
  JavaScript: (source) => run(process.execPath, ["--input-type=module"], source),
};

/** Python draws a placement, where the others list its columns. */
function numbersIn(text) {
  const listed = text.replace(/^(\.*)Q\.*$/gm, (_, before) => String(before.length));
  return ` ${listed.match(/\d+/g)?.join(" ")} `;
}

/** Each program's output must have the numbers of `shown`, one after another. */
async function expectPrinted(page, shown) {
  for (const [language, runProgram] of Object.entries(LANGUAGES)) {
    await choose(page, language);
    const source = await page.locator("#code").textContent();
    const printed = runProgram(source);
    assert.ok(numbersIn(printed).includes(numbersIn(shown)), `${source}\nprints\n${printed}\nand not ${shown}`);
  }
}

test("the programs of the Queens page", async (t) => {
  const page = await open(t, "#n=8&queens=0-3&blocked=1-6");
  await expectPrinted(page, await expectText(page, "#total", /\d/));
  await choose(page, "Solve");
  await expectText(page, "#solution-number", /Solution 1:/);
  await press(page, "Next");
  await expectPrinted(page, (await expectText(page, "#solution-number", /Solution 2:/)).split(":")[1]);
  await press(page, "Random");
  await expectPrinted(page, await expectText(page, "#solution-number", /random/));
  await choose(page, "Search");
  await expectPrinted(page, "(1, 2)");
  await page.getByRole("link", { name: "just one" }).click();
  await choose(page, "Why");
  await expectText(page, "#reasons", /\(\d, \d\)/);
  await expectPrinted(page, await page.locator("#reasons").innerText());
});

test("the programs of the Attackers page", async (t) => {
  const page = await open(t, "attackers.html");
  await expectPrinted(page, await expectText(page, "#detail", /\(\d,\s\d\)/));
  await page.evaluate(() => (location.hash = "n=6&king=0-0&queens=0-2,0-4,5-5"));
  await expectPrinted(page, await expectText(page, "#detail", /\(5,\s5\)/));
});

test("the programs of the Regions page", async (t) => {
  const page = await open(t, "regions.html");
  await press(page, "Hint");
  await expectPrinted(page, await expectText(page, "#advice", /\d/));
  await press(page, "Do it");
  await press(page, "Hint");
  await expectPrinted(page, await expectText(page, "#advice", /\d/));
  await press(page, "Solve");
  await expectText(page, "#total", /Solved/);
  await expectPrinted(page, (await labels(page, /star/)).join());
});
