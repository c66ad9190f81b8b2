// Lines between squares, along a row, a column or a diagonal.

import type { Line } from "./board.js";
import type { Square } from "./library.js";

interface Point {
  x: number;
  y: number;
}

/** A line starts and ends this far from a square's centre, clear of its piece. */
const CLEARANCE = 0.5;
const ARROW_HEAD = 0.2;

function centre([row, col]: Square): Point {
  return { x: col + 0.5, y: row + 0.5 };
}

function angle(from: Square, to: Square): number {
  return Math.atan2(to[0] - from[0], to[1] - from[1]);
}

function moved({ x, y }: Point, direction: number, distance: number): Point {
  return { x: x + distance * Math.cos(direction), y: y + distance * Math.sin(direction) };
}

function through(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join(" ")}`;
}

export function attackArrow(queen: Square, victim: Square): Line {
  const forwards = angle(queen, victim);
  const tail = moved(centre(queen), forwards, CLEARANCE);
  const tip = moved(centre(victim), forwards, -CLEARANCE);
  const barb = (side: number) => moved(tip, forwards + side * 0.6, -ARROW_HEAD);
  return { kind: "attack", path: through(tail, tip) + through(barb(-1), tip, barb(1)) };
}

export function sightLine(from: Square, to: Square): Line {
  const forwards = angle(from, to);
  return { kind: "sight", path: through(moved(centre(from), forwards, CLEARANCE), moved(centre(to), forwards, 0.35)) };
}
