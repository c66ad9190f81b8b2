// Boards and placements as text and as pictures.

import * as convert from "./convert.js";
import type { Numbers } from "./convert.js";
import { type Board, newProblem } from "./problem.js";
import { scoped } from "./wasm.js";

const FORMATS = { grid: 1, algebraic: 4, fen: 5, json: 6, svg: 8 };

/** Writes a board so that `parseBoard` reads it back. */
export function write(board: Board, format: keyof typeof FORMATS = "grid"): string {
  const number = convert.choice(format, "format", FORMATS);
  return scoped((scope) => scope.text("problem_write", newProblem(scope, board).handle, number, 0));
}

/** Draws a placement as n lines of Q and . */
export function render(placement: Numbers): string {
  const columns = convert.numbers(placement, "placement");
  return scoped((scope) => scope.text("render", columns.length, scope.copy(columns)));
}

/** A picture of a board alone, with one placement on it, or as a contact sheet of up to 10000. */
export function svg(board: Board, placements: Iterable<Numbers> = []): string {
  return scoped((scope) => {
    const { handle, n } = newProblem(scope, board);
    const given = convert.list(placements, "placements");
    const columns = scope.allocate(Uint32Array, given.length * n);
    for (const [index, item] of given.entries()) {
      const placement = convert.numbers(item, `placements[${index}]`);
      if (placement.length !== n) {
        throw new RangeError(`placements[${index}] has ${placement.length} columns, but the board has ${n} rows`);
      }
      columns.view().set(placement, index * n);
    }
    return scope.text("problem_render_svg", handle, columns.address, columns.length);
  });
}

/** A picture of a number for each square, such as `countBySquare` gives, with a legend. */
export function heatMapSvg(board: Board, counts: readonly (readonly (bigint | number)[])[]): string {
  return scoped((scope) => {
    const { handle, n } = newProblem(scope, board);
    const rows = convert.list(counts, "counts").map((row) => convert.list(row, "a row of counts"));
    if (rows.length !== n || rows.some((row) => row.length !== n)) {
      throw new RangeError(`counts must have ${n} rows of ${n} numbers`);
    }
    const flat = BigUint64Array.from(rows.flat(), (count) => convert.unsigned64(count, "a count"));
    return scope.text("problem_render_heat_map", handle, scope.copy(flat), flat.length);
  });
}
