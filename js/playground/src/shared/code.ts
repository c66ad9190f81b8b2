// The panel with the call for what is on screen.

import { chosen, onChoice, setText } from "./dom.js";
import type { Square } from "./library.js";

/** The lines of a whole program in each language. For C, they are the body of `main`. */
export interface Programs {
  c: string[];
  /** What stands before `main`. */
  cFunctions?: string[];
  python: string[];
  javascript: string[];
}

let shown: Programs | undefined;

function wholeProgram(language: string, { c, cFunctions, python, javascript }: Programs): string[] {
  if (language === "python") return ["import queens", "", ...python];
  if (language === "javascript") return ['import * as queens from "libqueens";', "", ...javascript];
  const before = ["#include <queens.h>", "#include <stdio.h>", "", ...(cFunctions ? [...cFunctions, ""] : [])];
  return [...before, "int main(void) {", ...c.map((line) => `    ${line}`), "}"];
}

function showChosen(): void {
  if (shown) setText("code", wholeProgram(chosen("language"), shown).join("\n"));
}

onChoice("language", showChosen);

export function showCode(programs: Programs): void {
  shown = programs;
  showChosen();
}

function pairs(squares: readonly Square[], open: string, close: string): string {
  return squares.map((square) => `${open}${square.join(", ")}${close}`).join(", ");
}

/** A list of squares as Python and JavaScript write it. */
export const literal = {
  python: (squares: readonly Square[]) => `[${pairs(squares, "(", ")")}]`,
  javascript: (squares: readonly Square[]) => `[${pairs(squares, "[", "]")}]`,
};
