// Where the colour changes sharply, and the outlines that such pixels make. Both are O(pixels).

import type { Image } from "./image.js";

/** A pixel lies on a vertical line, on a horizontal one, or on neither. */
export const VERTICAL = 1;
export const HORIZONTAL = 2;
/** An edge in neither direction, such as a corner or the arm of a cross. */
const SLANTED = 3;

/** In the channel that changes most. A faint grid line passes it, and JPEG's noise mostly does not. */
const LEAST_CHANGE = 12;

export interface Edges {
  width: number;
  height: number;
  /** For each pixel, one of the kinds above, or 0. */
  kinds: Uint8Array;
}

/** The pixels from `left` and `top` up to, but without, `right` and `bottom`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function findEdges({ width, height, data }: Image): Edges {
  const byte = (index: number) => data[index] as number;
  const change = (from: number, to: number) =>
    Math.max(
      Math.abs(byte(4 * from) - byte(4 * to)),
      Math.abs(byte(4 * from + 1) - byte(4 * to + 1)),
      Math.abs(byte(4 * from + 2) - byte(4 * to + 2)),
    );
  const kinds = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++) {
      const across = change(pixel - 1, pixel + 1);
      const down = change(pixel - width, pixel + width);
      if (Math.max(across, down) < LEAST_CHANGE) continue;
      kinds[pixel] = across > 2 * down ? VERTICAL : down > 2 * across ? HORIZONTAL : SLANTED;
    }
  }
  return { width, height, kinds };
}

function include(box: Box, other: Box): void {
  box.left = Math.min(box.left, other.left);
  box.top = Math.min(box.top, other.top);
  box.right = Math.max(box.right, other.right);
  box.bottom = Math.max(box.bottom, other.bottom);
}

/**
 * The box around each connected component of the edges. The image is cut into tiles of `reach` pixels a side, and edges
 * in tiles that touch are connected, which bridges gaps of about that size.
 */
export function outlines({ width, height, kinds }: Edges, reach: number): Box[] {
  // A spare column keeps the end of a row from touching the start of the next.
  const tilesAcross = Math.ceil(width / reach) + 1;
  const unvisited = new Map<number, Box>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (kinds[pixel] === 0) continue;
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    const tile = Math.floor(y / reach) * tilesAcross + Math.floor(x / reach);
    const dot = { left: x, top: y, right: x + 1, bottom: y + 1 };
    const box = unvisited.get(tile);
    if (box) include(box, dot);
    else unvisited.set(tile, dot);
  }

  const neighbours = [-tilesAcross, 0, tilesAcross].flatMap((down) => [down - 1, down, down + 1]);
  const found: Box[] = [];
  for (const [start, outline] of unvisited) {
    const reached = [start];
    for (const tile of reached) {
      for (const step of neighbours) {
        const box = unvisited.get(tile + step);
        if (!box) continue;
        include(outline, box);
        unvisited.delete(tile + step);
        reached.push(tile + step);
      }
    }
    found.push(outline);
  }
  return found;
}
