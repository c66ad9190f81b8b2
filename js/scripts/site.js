// Builds the playground into site/, from playground/ and the package in dist/. Any static web server can serve it.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileTypeScript, packageRoot } from "./common.js";

const PAGES = [
  { name: "queens", title: "Queens", file: "index.html" },
  { name: "attackers", title: "Attackers", file: "attackers.html" },
  { name: "regions", title: "Regions", file: "regions.html" },
];

const source = join(packageRoot, "playground");
const site = join(packageRoot, "site");

/**
 * A file of playground/pages/, with each {{name}} replaced by that value, or else by the file of that name.
 * @param {string} name
 * @param {Record<string, string>} values
 * @returns {string}
 */
function expand(name, values = {}) {
  const html = readFileSync(join(source, "pages", `${name}.html`), "utf8");
  return html.replace(/{{(\w+)}}/g, (_, inner) => values[inner] ?? expand(inner));
}

rmSync(site, { recursive: true, force: true });
compileTypeScript("playground");
cpSync(join(packageRoot, "dist"), join(site, "dist"), { recursive: true, filter: (path) => !path.endsWith(".d.ts") });
for (const file of ["page.css", "board.css", "icon.svg"]) cpSync(join(source, file), join(site, "playground", file));

for (const page of PAGES) {
  const links = PAGES.map(({ title, file }) => {
    return `<a href="${file}"${file === page.file ? ' aria-current="page"' : ""}>${title}</a>`;
  });
  writeFileSync(join(site, page.file), expand("frame", { ...page, links: links.join(""), main: expand(page.name) }));
}
