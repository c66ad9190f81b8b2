// What the tests of the playground's pages share. Importing it starts the browser and the server.

import { join } from "node:path";
import { after } from "node:test";
import { packageRoot } from "../../scripts/common.js";
import { expectText, launch, newPage, serve } from "./chromium.js";

export * from "./chromium.js";

const server = await serve(join(packageRoot, "site"));
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

/** Opens a page of the site, and waits for its board. */
export async function open(test, address, device) {
  const page = await newPage(test, browser, server, device);
  await page.goto(server.url + address);
  await square(page, 0, 0).waitFor();
  return page;
}

/** Finds a square as a screen reader would. */
export function square(page, row, col) {
  return page.getByRole("gridcell", { name: `Row ${row}, column ${col}:` });
}

/** What a screen reader says of each square that matches. */
export async function labels(page, pattern) {
  const all = await page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return all.filter((label) => pattern.test(label));
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function choose(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

export async function paste(page, text) {
  await page.locator("details:has(#paste)").evaluate((details) => (details.open = true));
  await page.locator("#text").fill(text);
  await press(page, "Read");
}

/** Waits for the large figure. */
export function expectTotal(page, total) {
  return expectText(page, "#total", new RegExp(`^${total}$`));
}
