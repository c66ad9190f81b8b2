// The part of the address after #, such as "n=8&queens=0-3,4-1". Whatever is wrong with one is an error in words.

import type { Square } from "./library.js";
import { includes } from "./squares.js";

export function writeAddress(fields: Record<string, string | number>): string {
  const present = Object.entries(fields).filter(([, value]) => value !== "");
  return present.map(([name, value]) => `${name}=${value}`).join("&");
}

export function writeSquares(squares: readonly Square[]): string {
  return squares.map((square) => square.join("-")).join(",");
}

function quoted(text: string): string {
  return JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);
}

export class Address {
  readonly #fields = new Map<string, string>();

  constructor(text: string, names: string[]) {
    for (const [name, value] of new URLSearchParams(text)) {
      if (!names.includes(name)) throw new Error(`it has ${quoted(name)}, where this page knows ${names.join(", ")}`);
      if (this.#fields.has(name)) throw new Error(`it has ${name} twice`);
      this.#fields.set(name, value);
    }
  }

  text(name: string): string {
    return this.#fields.get(name) ?? "";
  }

  /** From 1 to `most`. */
  number(name: string, most: number): number {
    const text = this.text(name);
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new Error(`${name} must be from 1 to ${most}, not ${quoted(text)}`);
  }

  squares(name: string, n: number): Square[] {
    const squares: Square[] = [];
    for (const item of this.text(name).split(",").filter(Boolean)) {
      if (!/^\d+-\d+$/.test(item)) throw new Error(`${name} has ${quoted(item)}, where a square such as 0-3 belongs`);
      const square = item.split("-").map(Number) as Square;
      if (Math.max(...square) >= n) throw new Error(`${name} has ${quoted(item)}, which is off the ${n}×${n} board`);
      if (!includes(squares, square)) squares.push(square);
    }
    return squares;
  }
}
