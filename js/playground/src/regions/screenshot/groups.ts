// Single-linkage clustering, by Kruskal's algorithm: the closest squares are joined until so many groups are left.

import { range } from "../../shared/squares.js";

/** How unlike two squares are. Squares are numbered row by row. */
export interface Link {
  a: number;
  b: number;
  difference: number;
}

export interface Grouping {
  /** For each square, some square that stands for its group. */
  groups: number[];
  /** The least difference between groups, over the most that was bridged within one. Near 1, it is a guess. */
  clarity: number;
}

/** Differences below `noise` mean nothing. */
export function group(squares: number, links: Link[], wanted: number, noise: number): Grouping {
  let groups = range(squares);
  let left = squares;
  let bridged = 0;
  for (const { a, b, difference } of links.toSorted((one, other) => one.difference - other.difference)) {
    const kept = groups[a] as number;
    const merged = groups[b] as number;
    if (kept === merged) continue;
    if (left === wanted) return { groups, clarity: (difference + noise) / (bridged + noise) };
    groups = groups.map((each) => (each === merged ? kept : each));
    bridged = difference;
    left--;
  }
  return { groups, clarity: 1 };
}
