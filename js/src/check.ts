// Whether queens attack each other, and the symmetries of a placement.

import * as convert from "./convert.js";
import type { Numbers, Placement, Square } from "./convert.js";
import { ConflictError } from "./errors.js";
import { type Board, newProblem } from "./problem.js";
import { type Argument, type Scope, first, scoped } from "./wasm.js";

function requireNoConflict(scope: Scope, name: string, ...parameters: Argument[]): void {
  const conflict = scope.allocate(Uint32Array, 4);
  try {
    scope.call(name, ...parameters, conflict.address);
  } catch (error) {
    if (error instanceof ConflictError) error.squares = convert.pairs(conflict.view());
    throw error;
  }
}

/** Throws a ConflictError with two queens that attack each other, if there are any. O(n). */
export function check(placement: Numbers): void {
  const columns = convert.numbers(placement, "placement");
  scoped((scope) => requireNoConflict(scope, "check", columns.length, scope.copy(columns)));
}

/** The same for the queens of a board, without asking whether it can be finished. */
export function checkBoard(board: Board): void {
  scoped((scope) => requireNoConflict(scope, "problem_check", newProblem(scope, board).handle));
}

export interface AttackingPairs {
  count: bigint;
  /** The first `limit` of them. */
  pairs: [Square, Square][];
}

/** The pairs of a board's queens that share a row, a column or a diagonal, whatever stands between them. */
export function attackingPairs(board: Board, limit = 100): AttackingPairs {
  return scoped((scope) => {
    const { handle } = newProblem(scope, board);
    const squares = scope.allocate(Uint32Array, 4 * convert.unsigned(limit, "limit"));
    const total = scope.allocate(BigUint64Array, 1);
    scope.call("problem_attacking_pairs", handle, squares.address, 2 * limit, total.address);
    const count = first(total);
    const stored = Math.min(limit, Number(count));
    const pairs = convert.rows(convert.pairs(squares.view().subarray(0, 4 * stored)), stored, 2);
    return { count, pairs: pairs as [Square, Square][] };
  });
}

/** The different placements that rotations and reflections make of one, itself included, least first. */
export function images(placement: Numbers): Placement[] {
  const columns = convert.numbers(placement, "placement");
  const n = columns.length;
  return scoped((scope) => {
    const found = scope.allocate(Uint32Array, 8 * n);
    const count = scope.output("images", n, scope.copy(columns), found.address, found.length);
    return convert.rows(found.view(), count, n);
  });
}
