// The formats of text, of which each function takes some.

import * as convert from "./convert.js";

/** Their QUEENS_FORMAT_ numbers. */
export const FORMATS = {
  auto: 0,
  grid: 1,
  columns: 2,
  pairs: 3,
  algebraic: 4,
  fen: 5,
  json: 6,
  csplib: 7,
  svg: 8,
  dimacs: 9,
  minizinc: 10,
  "puzz.link": 16,
  html: 17,
};

/** The number of a format, which must be one of those allowed. */
export function formatNumber(format: unknown, allowed: readonly (keyof typeof FORMATS)[]): number {
  return convert.choice(format, "format", Object.fromEntries(allowed.map((name) => [name, FORMATS[name]])));
}
