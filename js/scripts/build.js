// Builds the package into dist/: the library with cargo, and the module around it with tsc.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileTypeScript, packageRoot } from "./common.js";

const TARGET = "wasm32-unknown-unknown";
/** Inlining and unrolling less than usual makes the module a tenth smaller, and no slower. */
const SMALLER = ["-Cllvm-args=-inline-threshold=100", "-Cllvm-args=-unroll-runtime=false"];
const checkout = join(packageRoot, "..");
const dist = join(packageRoot, "dist");

/**
 * @param {string} program
 * @param {string[]} parameters
 */
function run(program, parameters) {
  return execFileSync(program, parameters, { cwd: checkout, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function hasTarget() {
  try {
    return existsSync(run("rustc", ["--print=target-libdir", `--target=${TARGET}`]).trim());
  } catch {
    return false;
  }
}

/** Builds the WebAssembly module, and returns where cargo put it. */
function buildLibrary() {
  run("cargo", [
    "rustc",
    "--locked",
    "--lib",
    "--crate-type=cdylib",
    "--profile=wasm",
    "--no-default-features",
    "--features=javascript",
    `--target=${TARGET}`,
    "--",
    ...SMALLER,
  ]);
  const metadata = JSON.parse(run("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  return join(metadata.target_directory, TARGET, "wasm", "queens.wasm");
}

if (!hasTarget()) {
  console.error(`Building libqueens needs Rust 1.94 or later for WebAssembly: rustup target add ${TARGET}`);
  process.exit(1);
}
process.env.RUSTFLAGS = `${process.env.RUSTFLAGS ?? ""} -C target-feature=+simd128`;
const library = buildLibrary();

rmSync(dist, { recursive: true, force: true });
compileTypeScript(".");
copyFileSync(library, join(dist, "queens.wasm"));
writeFileSync(join(dist, "embedded.js"), `export const BASE64 = "${readFileSync(library, "base64")}";\n`);
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(join(checkout, licence), join(dist, licence));
