// Reads the regions from a screenshot of a puzzle. A board of n rows has n regions, so no threshold has to say which
// colours are the same or which lines are thick: squares are joined, likest first, until n groups are left.

import type { Square } from "../../shared/library.js";
import { allSquares, range } from "../../shared/squares.js";
import { type Grid, findGrid } from "./grid.js";
import { type Link, group } from "./groups.js";
import { type Colour, type Image, colourAt, distance, median, medianColour } from "./image.js";

export interface Reading {
  /** Numbered from 0, in the order in which they first appear. */
  regions: number[][];
  /** If not, some squares are probably wrong. */
  isClear: boolean;
}

const LEAST_CLARITY = 1.3;
const COLOUR_NOISE = 4;
const INK_NOISE = 40;
/** Where samples are taken along a square's side. */
const ALONG = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
/** This far into a square, in squares, one is past its walls and short of a mark in its middle. */
const MARGIN = 0.2;

/** Gives the colour at a point, where a square's side is 1. */
type Sampler = (row: number, col: number) => Colour;

function samplerOf(image: Image, { x, y }: Grid): Sampler {
  return (row, col) => colourAt(image, x.start + col * x.pitch, y.start + row * y.pitch);
}

function colourOf(sample: Sampler, [row, col]: Square): Colour {
  const ring = [MARGIN, 1 - MARGIN].flatMap((inset) =>
    ALONG.flatMap((along) => [sample(row + inset, col + along), sample(row + along, col + inset)]),
  );
  return medianColour(ring);
}

/** How much is drawn between a square and the next one down or to the right: the line's width times its contrast. */
function inkBetween(sample: Sampler, pitch: number, from: Square, to: Square, colours: Colour[]): number {
  const steps = Math.floor(MARGIN * pitch);
  const crossing = (along: number) => {
    let ink = 0;
    for (let step = -steps; step <= steps; step++) {
      const across = step / pitch;
      const colour = to[0] > from[0] ? sample(to[0] + across, to[1] + along) : sample(to[0] + along, to[1] + across);
      ink += Math.min(...colours.map((own) => distance(colour, own)));
    }
    return ink;
  };
  return median(ALONG.map(crossing));
}

/** Throws if there is no board in it. */
export function readScreenshot(image: Image): Reading {
  const grid = findGrid(image);
  if (!grid) throw new Error("no square grid of 4 to 32 rows was found in it. Crop it to the board, and keep it level");
  const { n } = grid;
  const sample = samplerOf(image, grid);
  const cells = allSquares(n).map((square, index) => ({ square, index, colour: colourOf(sample, square) }));

  const anyTwo: Link[] = [];
  const neighbours: Link[] = [];
  const walls: Link[] = [];
  for (const one of cells) {
    for (const other of cells.slice(one.index + 1)) {
      const link = { a: one.index, b: other.index, difference: distance(one.colour, other.colour) };
      anyTwo.push(link);
      const isBeside = other.index === one.index + 1 && other.square[0] === one.square[0];
      if (!isBeside && other.index !== one.index + n) continue;
      neighbours.push(link);
      const ink = inkBetween(sample, grid.x.pitch, one.square, other.square, [one.colour, other.colour]);
      walls.push({ ...link, difference: ink });
    }
  }

  // The first allows a region in pieces, the second a colour that is used twice, and the third no colours at all.
  const { groups, clarity } = [
    group(n * n, anyTwo, n, COLOUR_NOISE),
    group(n * n, neighbours, n, COLOUR_NOISE),
    group(n * n, walls, n, INK_NOISE),
  ].reduce((best, each) => (each.clarity > best.clarity ? each : best));

  const inOrder = [...new Set(groups)];
  const regions = range(n).map((row) => groups.slice(row * n, (row + 1) * n).map((each) => inOrder.indexOf(each)));
  return { regions, isClear: clarity >= LEAST_CLARITY };
}
