// `queens.regions`: the puzzles known as Queens, Star Battle and Two Not Touch.

export type { Step } from "../steps.js";
export * from "./generate.js";
export type { PlainPuzzle, Puzzle, PuzzleOptions, RegionRow } from "./puzzle.js";
export * from "./solve.js";
export { type Grade, check, explain, grade, hint } from "./steps.js";
export * from "./text.js";
