// Every page, at both sizes and in both colour schemes, passes axe's rules and fits its screen.

import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, expectText, open } from "./playground.js";

const DEVICES = { "a desktop": DESKTOP, "a phone in the dark": { ...PHONE, colorScheme: "dark" } };

for (const address of ["index.html#n=8&queens=0-3&blocked=4-4", "attackers.html", "regions.html"]) {
  for (const [name, device] of Object.entries(DEVICES)) {
    test(`${address} on ${name}`, async (t) => {
      const page = await open(t, address, device);
      await expectText(page, "#total", /\d/);
      await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ preload: false })");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    });
  }
}
