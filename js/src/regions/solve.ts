// The solutions of a region puzzle that agree with its game.

import * as convert from "../convert.js";
import type { Square } from "../convert.js";
import type { Controls, With } from "../problem.js";
import { first, scoped } from "../wasm.js";
import { type Puzzle, newPuzzle } from "./puzzle.js";

const NO_LIMIT = 2n ** 64n - 1n;

/** The stars of a solution, in reading order, or a NoSolutionError, which is a proof. */
export function solve(puzzle: Puzzle, options: Controls = {}): Square[] {
  return scoped((scope) => {
    const { handle, n, stars } = newPuzzle(scope, puzzle, options);
    const squares = scope.allocate(Uint32Array, 2 * n * stars);
    scope.call("regions_solve", handle, squares.address, n * stars);
    return convert.pairs(squares.view());
  });
}

/** The same, and a second solution if there is one. A list of one proves that there is no other. */
export function solveTwo(puzzle: Puzzle, options: Controls = {}): Square[][] {
  return scoped((scope) => {
    const { handle, n, stars } = newPuzzle(scope, puzzle, options);
    const one = scope.allocate(Uint32Array, 2 * n * stars);
    const other = scope.allocate(Uint32Array, 2 * n * stars);
    const found = scope.output("regions_solve_two", handle, one.address, other.address, n * stars);
    return [one, other].slice(0, found).map((squares) => convert.pairs(squares.view()));
  });
}

/** The number of solutions, or `limit` if there are at least that many. Each is found, so a loose puzzle needs one. */
export function count(puzzle: Puzzle, options: With<"limit"> = {}): bigint {
  const { limit = Infinity, ...controls } = convert.known(options, "the options", ["limit", "timeLimit", "progress"]);
  const most = limit === Infinity ? NO_LIMIT : convert.unsigned64(limit, "limit");
  return scoped((scope) => {
    const total = scope.allocate(BigUint64Array, 1);
    scope.call("regions_count", newPuzzle(scope, puzzle, controls).handle, most, total.address);
    return first(total);
  });
}
