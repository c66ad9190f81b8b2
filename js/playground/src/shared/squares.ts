// Lists of squares. They are never changed in place, so that an earlier state stays as it was.

import type { Square } from "./library.js";

export function isSame(a: Square, b: Square): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function includes(squares: readonly Square[], square: Square): boolean {
  return squares.some((each) => isSame(each, square));
}

export function without(squares: readonly Square[], square: Square): Square[] {
  return squares.filter((each) => !isSame(each, square));
}

export function toggled(squares: readonly Square[], square: Square): Square[] {
  return includes(squares, square) ? without(squares, square) : [...squares, square];
}

export function within(n: number, squares: readonly Square[]): Square[] {
  return squares.filter(([row, col]) => row < n && col < n);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Row by row. */
export function allSquares(n: number): Square[] {
  return range(n * n).map((index) => [Math.floor(index / n), index % n]);
}
