// Numbers and squares in words.

import type { Square } from "./library.js";

export function grouped(count: number | bigint): string {
  return count.toLocaleString("en");
}

export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  return Number(count) === 1 ? one : many;
}

/** "1 queen", "14,200 solutions". */
export function counted(count: number | bigint, one: string, many?: string): string {
  return `${grouped(count)} ${plural(count, one, many)}`;
}

export function duration(milliseconds: number): string {
  if (milliseconds < 1) return "under a millisecond";
  return milliseconds < 1000 ? `${milliseconds.toFixed(0)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

export function squareName([row, col]: Square): string {
  return `(${row},\u00a0${col})`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
