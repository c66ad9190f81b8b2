// A region puzzle as a person solves it: faults, hints, every step, and how hard they are.

import * as convert from "../convert.js";
import type { Square } from "../convert.js";
import type { Controls } from "../problem.js";
import { type Scope, first, scoped } from "../wasm.js";
import { type Puzzle, type PuzzleOptions, newPuzzle } from "./puzzle.js";

/** Their QUEENS_GRADE_ numbers. */
export const GRADES = { easy: 1, medium: 2, hard: 3, expert: 4 };

export type Grade = keyof typeof GRADES;

/** A deduction, or a fault of the game. */
export interface Step {
  /** Such as "last-squares" or "touching". */
  rule: string;
  sentence: string;
  /** The squares to look at. */
  focus: Square[];
  /** The squares that get a star. */
  stars: Square[];
  /** The squares that are ruled out, with those that its stars rule out. */
  crosses: Square[];
}

/** A `queens_step` is two strings, and then three lists, each as an address and a length. */
const WORDS_IN_A_STEP = 8;

function stepOf(scope: Scope, [rule = 0, sentence = 0, ...lists]: Uint32Array): Step {
  const squares = (address = 0, length = 0) => convert.pairs(scope.at(Uint32Array, address, 2 * length).view());
  return {
    rule: scope.string(rule),
    sentence: scope.string(sentence),
    focus: squares(lists[0], lists[1]),
    stars: squares(lists[2], lists[3]),
    crosses: squares(lists[4], lists[5]),
  };
}

function stepsOf(job: "check" | "explain" | "hint", puzzle: Puzzle, options: PuzzleOptions): Step[] {
  return scoped((scope) => {
    const steps = scope.handle("steps", `regions_${job}`, newPuzzle(scope, puzzle, options).handle);
    const step = scope.allocate(Uint32Array, WORDS_IN_A_STEP);
    return Array.from({ length: scope.invoke("steps_count", steps) }, (_, index) => {
      scope.call("steps_get", steps, index, step.address);
      return stepOf(scope, step.view());
    });
  });
}

/** Each rule that the game breaks; none if it breaks none, finished or not. */
export function check(puzzle: Puzzle, options: Pick<PuzzleOptions, "origin"> = {}): Step[] {
  return stepsOf("check", puzzle, options);
}

/**
 * The steps from the game to the solution, each by the easiest rule that finds anything. If the game has a mistake, the
 * one step names it. If there are several solutions, the last step shows where two differ.
 */
export function explain(puzzle: Puzzle, options: PuzzleOptions = {}): Step[] {
  return stepsOf("explain", puzzle, options);
}

/** The first of those steps, or undefined if the game is won. */
export function hint(puzzle: Puzzle, options: PuzzleOptions = {}): Step | undefined {
  return stepsOf("hint", puzzle, options)[0];
}

/** The grade of the puzzle without its game, and the hardest rule that it needs. With several solutions it is null. */
export function grade(puzzle: Puzzle, options: Controls = {}): { grade: Grade | null; rule: string } {
  return scoped((scope) => {
    const number = scope.allocate(Uint32Array, 1);
    const rule = scope.output("regions_grade", newPuzzle(scope, puzzle, options).handle, number.address);
    const name = (Object.keys(GRADES) as Grade[]).find((each) => GRADES[each] === first(number));
    return { grade: name ?? null, rule: scope.string(rule) };
  });
}
