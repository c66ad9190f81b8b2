// Finds the board in a screenshot: the outline that is nearly square, and best filled with evenly spaced lines.

import { range } from "../../shared/squares.js";
import { type Box, type Edges, HORIZONTAL, VERTICAL, findEdges, outlines } from "./edges.js";
import { type Image, median } from "./image.js";

/** Along one axis, line number i lies at `start + i * pitch` pixels. */
export interface Spacing {
  start: number;
  pitch: number;
}

export interface Grid {
  n: number;
  x: Spacing;
  y: Spacing;
}

const SMALLEST = 4;
const LARGEST = 32;
/** Fewer pixels do not show a square's colour or its walls. */
const LEAST_PITCH = 10;
/** The larger ones join a board whose squares are separate tiles. */
const REACHES = [2, 5, 12];
/** How far a line may lie from its place, in squares. The frame's thickness shifts them all. */
const TOLERANCE = 0.2;
/** How much of its length a line must show to speak for a size. A dashed one does, and a row of marks does not. */
const LEAST_COVER = 0.3;

/** For each pixel along one side of a box, what share of the line across from it is an edge in that direction. */
type Profile = Float64Array;

function profiles({ width, kinds }: Edges, { left, top, right, bottom }: Box): { x: Profile; y: Profile } {
  const x = new Float64Array(right - left);
  const y = new Float64Array(bottom - top);
  for (let row = 0; row < y.length; row++) {
    for (let col = 0; col < x.length; col++) {
      const kind = kinds[(top + row) * width + left + col];
      if (kind === VERTICAL) x[col] = (x[col] as number) + 1 / y.length;
      if (kind === HORIZONTAL) y[row] = (y[row] as number) + 1 / x.length;
    }
  }
  return { x: aboveNoise(x), y: aboveNoise(y) };
}

function aboveNoise(profile: Profile): Profile {
  const noise = median(profile);
  return profile.map((cover) => Math.max(cover - noise, 0));
}

interface Line {
  index: number;
  cover: number;
  /** The middle of its edges. */
  position: number;
}

/** What lies near the places of a board's inner lines, if it has n rows. */
function innerLines(profile: Profile, n: number): Line[] {
  const pitch = profile.length / n;
  return range(n - 1).map((before) => {
    const index = before + 1;
    const from = Math.round((index - TOLERANCE) * pitch);
    const near = profile.subarray(from, Math.round((index + TOLERANCE) * pitch));
    const cover = Math.max(...near);
    const isStrong = (each: number) => each >= cover / 2;
    return { index, cover, position: from + (near.findIndex(isStrong) + near.findLastIndex(isStrong) + 1) / 2 };
  });
}

/** Each line that is there gains, and each that is missing loses, so half or twice the true size scores less. */
function evidence(lines: Line[]): number {
  return lines.reduce((sum, { cover }) => sum + cover - LEAST_COVER, 0);
}

/** The Theil-Sen fit, which a few misplaced lines do not move. */
function spacingOf(lines: Line[], offset: number): Spacing {
  const seen = lines.filter(({ cover }) => cover >= LEAST_COVER);
  const slopes = seen.flatMap((a, at) =>
    seen.slice(at + 1).map((b) => (b.position - a.position) / (b.index - a.index)),
  );
  const pitch = median(slopes);
  return { start: offset + median(seen.map(({ index, position }) => position - index * pitch)), pitch };
}

function isNearlySquare({ left, top, right, bottom }: Box): boolean {
  const sides = [right - left, bottom - top];
  return Math.min(...sides) >= Math.max(SMALLEST * LEAST_PITCH, 0.85 * Math.max(...sides));
}

export function findGrid(image: Image): Grid | undefined {
  const edges = findEdges(image);
  const whole = { left: 0, top: 0, right: image.width, bottom: image.height };
  let best: { score: number; grid: Grid } | undefined;
  for (const box of [...REACHES.flatMap((reach) => outlines(edges, reach)), whole].filter(isNearlySquare)) {
    const { x, y } = profiles(edges, box);
    for (let n = SMALLEST; n <= Math.min(LARGEST, x.length / LEAST_PITCH); n++) {
      const vertical = innerLines(x, n);
      const horizontal = innerLines(y, n);
      const weaker = Math.min(evidence(vertical), evidence(horizontal));
      // Of several boards, such as a puzzle and the examples beside it, the large one is meant.
      const score = weaker * x.length;
      if (weaker < 0.1 * n || (best && best.score >= score)) continue;
      best = { score, grid: { n, x: spacingOf(vertical, box.left), y: spacingOf(horizontal, box.top) } };
    }
  }
  return best?.grid;
}
