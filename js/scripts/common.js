// What the build scripts share.

import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const packageRoot = fileURLToPath(new URL("..", import.meta.url));

/**
 * Installs the compiler first if it is missing, so that one command works in a fresh checkout.
 * @param {string} folder The folder with the tsconfig.json.
 */
export function compileTypeScript(folder) {
  const compiler = join(packageRoot, "node_modules", "typescript", "bin", "tsc");
  // Standard output is left to `npm pack`, which names its tarball there.
  const options = { cwd: packageRoot, stdio: ["ignore", process.stderr, process.stderr] };
  if (!existsSync(compiler)) execSync("npm ci --include=dev --no-dry-run", options);
  execFileSync(process.execPath, [compiler, "--project", folder], options);
}
