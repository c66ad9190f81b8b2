// A region puzzle and the options of a call, as the C API's `queens_regions`.

import * as convert from "../convert.js";
import type { Square, Squares } from "../convert.js";
import { FORMATS } from "../formats.js";
import { type Controls, setControls } from "../problem.js";
import type { Scope } from "../wasm.js";

/** A string has a character for each square. null, "." and "#" stand for a square in no region. */
export type RegionRow = string | Iterable<number | string | null>;

/** Every row, column and region gets `stars` stars, and no two stars touch. */
export interface Puzzle {
  /** The region of each square, row by row, under any n names. */
  regions: Iterable<RegionRow>;
  /** If it is given, it must be the number of rows. */
  n?: number;
  /** 1 if left out. */
  stars?: number;
  /** The stars of a game in progress. */
  queens?: Squares;
  /** The squares that the game has ruled out. */
  crosses?: Squares;
}

/** A puzzle that the library gives back. Regions are numbered from 0, in the order in which they first appear. */
export interface PlainPuzzle {
  n: number;
  stars: number;
  regions: (number | null)[][];
  queens: Square[];
  crosses: Square[];
}

export interface PuzzleOptions extends Controls {
  /** What sentences count rows and columns from. A `Square` always counts from 0. */
  origin?: 0 | 1;
}

export interface Handle {
  handle: number;
  n: number;
  stars: number;
}

const NO_REGION = 2 ** 32 - 1;
const MARK_STAR = 1;
const MARK_CROSS = 2;

function idsOf(rows: unknown[]): Uint32Array {
  const numbers = new Map<unknown, number>([null, ".", "#"].map((name) => [name, NO_REGION]));
  const ids = rows.flatMap((row, index) => {
    const where = `regions[${index}]`;
    const names = typeof row === "string" ? [...row] : convert.list(row, where);
    if (names.length !== rows.length) {
      throw new RangeError(`${where} has ${names.length} squares, but there are ${rows.length} rows`);
    }
    return Array.from(names, (name, col) => {
      if (name !== null && typeof name !== "string") convert.unsigned(name, `${where}[${col}]`);
      if (!numbers.has(name)) numbers.set(name, numbers.size);
      return numbers.get(name) as number;
    });
  });
  return Uint32Array.from(ids);
}

export function newPuzzle(scope: Scope, puzzle: Puzzle, options: PuzzleOptions = {}): Handle {
  convert.known(puzzle, "a puzzle", ["regions", "n", "stars", "queens", "crosses"]);
  const { origin = 0 } = convert.known(options, "the options", ["origin", "timeLimit", "progress"]);
  const rows = convert.list(puzzle.regions, "regions");
  const { n = rows.length, stars = 1, queens = [], crosses = [] } = puzzle;
  if (convert.unsigned(n, "n") !== rows.length) throw new RangeError(`n is ${n}, but there are ${rows.length} rows`);
  const handle = scope.handle("regions", "regions_new", n, convert.unsigned(stars, "stars"), scope.copy(idsOf(rows)));

  const starred = convert.pairs(convert.squares(queens, "queens"));
  for (const square of starred) scope.call("regions_set_mark", handle, ...square, MARK_STAR);
  const names = new Set(starred.map(String));
  for (const square of convert.pairs(convert.squares(crosses, "crosses"))) {
    if (names.has(String(square))) throw new RangeError(`(${square.join(", ")}) has both a star and a cross`);
    scope.call("regions_set_mark", handle, ...square, MARK_CROSS);
  }
  scope.call("regions_set_origin", handle, convert.unsigned(origin, "origin"));
  setControls(scope, "regions", handle, options);
  return { handle, n, stars };
}

export function plainPuzzle(scope: Scope, handle: number): PlainPuzzle {
  scope.call("regions_set_origin", handle, 0);
  const written = scope.text("regions_write", handle, FORMATS.json);
  const { n, stars, regions, queens = [], crosses = [] } = JSON.parse(written) as PlainPuzzle;
  return { n, stars, regions, queens, crosses };
}
