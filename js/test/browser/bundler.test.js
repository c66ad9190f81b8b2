// The package works in a page that a bundler has built. The playground shows that it works without one.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { build } from "vite";
import { packageRoot } from "../../scripts/common.js";
import { expectText, launch, newPage, serve } from "./chromium.js";

const PAGE = `<!doctype html><link rel="icon" href="data:," /><output></output>
<script type="module">
  import * as queens from "libqueens";
  const answers = [queens.count(8), await queens.background.count(12), queens.attackers([[0, 1]], [0, 0])];
  document.querySelector("output").textContent = answers.join(" ");
</script>`;

test("a page built by Vite counts, also in a worker", async (t) => {
  const root = mkdtempSync(join(tmpdir(), "queens-bundler-"));
  for (const part of ["package.json", "dist"]) {
    cpSync(join(packageRoot, part), join(root, "node_modules", "libqueens", part), { recursive: true });
  }
  writeFileSync(join(root, "index.html"), PAGE);
  await build({ root, configFile: false, logLevel: "error" });

  const server = await serve(join(root, "dist"));
  const browser = await launch();
  const page = await newPage(t, browser, server);
  t.after(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(root, { recursive: true });
  });
  await page.goto(server.url);
  await expectText(page, "output", /^92 14200 0,1$/);
});
