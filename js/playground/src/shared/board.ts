// The board on the page: a grid for the mouse, the finger, the keyboard and the screen reader. It knows no rules.

import { byId, element } from "./dom.js";
import type { Square } from "./library.js";
import { allSquares, range } from "./squares.js";

const SVG = "http://www.w3.org/2000/svg";

/** How one square looks and sounds. */
export interface Look {
  /** What a screen reader says after the row and the column. */
  label: string;
  /** A symbol of frame.html. */
  shape?: "queen" | "king" | "obstacle" | "cross" | "star";
  text?: string;
  /** Classes of board.css. */
  classes?: (string | false | undefined)[];
  /** From 0 to 1, for the class "heat". */
  shade?: number;
  /** For the class "region". */
  colour?: string;
}

/** A path over the squares, where a square's side is 1. */
export interface Line {
  kind: "attack" | "sight" | "wall";
  path: string;
}

export interface Listener {
  /** A click, Enter or the space bar. */
  press(square: Square): void;
  /** What some letters, in lower case, do to the square that has the focus. */
  keys: Record<string, (square: Square) => void>;
  /** The pointer or the focus has come to a square, or has left the board. */
  point?(square: Square | undefined): void;
  /** The mouse has moved into a square with its button held. The first call of a drag is for where it began. */
  drag?(square: Square, isFirst: boolean): void;
}

function shapeElement(shape: string): SVGElement {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${shape}`);
  return picture;
}

function lineElement({ kind, path }: Line): SVGElement {
  const line = document.createElementNS(SVG, "path");
  line.setAttribute("class", kind);
  line.setAttribute("d", path);
  return line;
}

function part(name: string): HTMLElement {
  return byId("board").querySelector(`.${name}`) as HTMLElement;
}

export class BoardView {
  readonly #listener: Listener;
  #n = 0;
  #cells: HTMLElement[] = [];
  /** The one cell that Tab reaches. */
  #current: HTMLElement | undefined;
  #dragStart: Square | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    part("squares").addEventListener("pointerleave", () => listener.point?.(undefined));
  }

  show(n: number, lookOf: (square: Square) => Look, lines: Line[] = []): void {
    if (n !== this.#n) this.#build(n);
    for (const [index, square] of allSquares(n).entries()) {
      const cell = this.#cells[index] as HTMLElement;
      const { label, shape, text = "", classes = [], shade = 0, colour = "" } = lookOf(square);
      cell.className = ["square", ...classes].filter(Boolean).join(" ");
      cell.setAttribute("aria-label", `Row ${square[0]}, column ${square[1]}: ${label}`);
      cell.style.setProperty("--shade", String(shade));
      cell.style.setProperty("--colour", colour);
      cell.replaceChildren(text, shape ? shapeElement(shape) : "");
    }
    part("lines").replaceChildren(...lines.map(lineElement));
  }

  #build(n: number): void {
    this.#n = n;
    this.#cells = allSquares(n).map((square) => this.#newCell(square));
    this.#makeCurrent(this.#cells[0]);
    const rows = range(n).map((row) => element("div", { role: "row" }, ...this.#cells.slice(row * n, (row + 1) * n)));
    part("squares").replaceChildren(...rows);
    for (const labels of [part("row-labels"), part("column-labels")]) {
      labels.replaceChildren(...range(n).map((index) => element("span", {}, String(index))));
    }
    part("lines").setAttribute("viewBox", `0 0 ${n} ${n}`);
    byId("board").style.setProperty("--n", String(n));
  }

  #newCell(square: Square): HTMLElement {
    const cell = element("div", { role: "gridcell", tabindex: "-1" });
    cell.addEventListener("click", () => this.#listener.press(square));
    cell.addEventListener("keydown", (event) => this.#onKey(event, square));
    cell.addEventListener("pointerdown", () => (this.#dragStart = square));
    cell.addEventListener("pointerenter", (event) => this.#onEnter(event, square));
    cell.addEventListener("focus", () => {
      this.#makeCurrent(cell);
      this.#listener.point?.(square);
    });
    return cell;
  }

  #makeCurrent(cell: HTMLElement | undefined): void {
    this.#current?.setAttribute("tabindex", "-1");
    this.#current = cell;
    cell?.setAttribute("tabindex", "0");
  }

  #onEnter(event: PointerEvent, square: Square): void {
    this.#listener.point?.(square);
    if (event.pointerType === "mouse" && event.buttons === 1) {
      if (this.#dragStart) this.#listener.drag?.(this.#dragStart, true);
      this.#listener.drag?.(square, false);
    }
    this.#dragStart = undefined;
  }

  #onKey(event: KeyboardEvent, square: Square): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, col] = square;
    const last = this.#n - 1;
    const moves: Record<string, Square> = {
      ArrowUp: [Math.max(row - 1, 0), col],
      ArrowDown: [Math.min(row + 1, last), col],
      ArrowLeft: [row, Math.max(col - 1, 0)],
      ArrowRight: [row, Math.min(col + 1, last)],
      Home: [row, 0],
      End: [row, last],
    };
    const target = moves[event.key];
    const act = ["Enter", " "].includes(event.key)
      ? this.#listener.press
      : this.#listener.keys[event.key.toLowerCase()];
    if (target) this.#cells[target[0] * this.#n + target[1]]?.focus();
    else act?.(square);
    if (target || act) event.preventDefault();
  }
}
