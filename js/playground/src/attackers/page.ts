// The Attackers page: a king, queens and obstacles, and the rays between them.

import { Address, writeAddress, writeSquares } from "../shared/address.js";
import { BoardView, type Line, type Look } from "../shared/board.js";
import { showCode } from "../shared/code.js";
import { chosen, onClick, onPaste, setText, showMessage } from "../shared/dom.js";
import { type Position, type Square, attackers, parsePosition, reach } from "../shared/library.js";
import { attackArrow, sightLine } from "../shared/lines.js";
import { largestSize, onResize, showSize } from "../shared/slider.js";
import { allSquares, includes, isSame, toggled, within, without } from "../shared/squares.js";
import { Store } from "../shared/store.js";
import { counted, listed, plural, squareName } from "../shared/words.js";
import { programs } from "./code.js";

type Tool = "queen" | "obstacle" | "king";

/** In the library's order. */
const RAYS = [
  { name: "north-west", down: -1, right: -1 },
  { name: "north", down: -1, right: 0 },
  { name: "north-east", down: -1, right: 1 },
  { name: "west", down: 0, right: -1 },
  { name: "east", down: 0, right: 1 },
  { name: "south-west", down: 1, right: -1 },
  { name: "south", down: 1, right: 0 },
  { name: "south-east", down: 1, right: 1 },
];

function toAddress({ n, king, queens, obstacles }: Position): string {
  return writeAddress({
    n,
    king: writeSquares([king]),
    queens: writeSquares(queens),
    obstacles: writeSquares(obstacles),
  });
}

function fromAddress(text: string): Position {
  const address = new Address(text, ["n", "king", "queens", "obstacles"]);
  const n = address.number("n", largestSize());
  const [king, ...otherKings] = address.squares("king", n);
  if (!king || otherKings.length > 0) throw new Error("it must have one king");
  const queens = address.squares("queens", n);
  const obstacles = address.squares("obstacles", n);
  const crowded = [king, ...queens].find((square) => includes(obstacles, square)) ?? (includes(queens, king) && king);
  if (crowded) throw new Error(`it has two pieces on ${squareName(crowded)}`);
  return { n, king, queens, obstacles };
}

function lookOf({ king, queens, obstacles }: Position, attacking: Square[], square: Square): Look {
  if (isSame(king, square)) return { label: "the king", shape: "king", classes: ["king"] };
  if (includes(attacking, square)) {
    return { label: "a queen that attacks the king", shape: "queen", classes: ["danger", "ringed"] };
  }
  if (includes(queens, square)) return { label: "a queen", shape: "queen" };
  if (includes(obstacles, square)) return { label: "an obstacle", shape: "obstacle", classes: ["obstacle"] };
  return { label: "empty" };
}

function show(position: Position): void {
  const { n, king, queens, obstacles } = position;
  const attacking = attackers(queens, king, { n, obstacles });
  const emptySquares = reach(queens, king, { n, obstacles });
  const lines: Line[] = [];
  const directions: string[] = [];
  for (const [index, { name, down, right }] of RAYS.entries()) {
    const along = (distance: number): Square => [king[0] + distance * down, king[1] + distance * right];
    const empty = emptySquares[index] ?? 0;
    if (includes(attacking, along(empty + 1))) {
      lines.push(attackArrow(along(empty + 1), king));
      directions.push(`${squareName(along(empty + 1))} in the ${name}`);
    } else if (empty > 0) {
      lines.push(sightLine(king, along(empty)));
    }
  }
  view.show(n, (square) => lookOf(position, attacking, square), lines);
  showSize(n);
  setText("total", String(attacking.length));
  setText("total-unit", `of ${counted(queens.length, "queen")} ${plural(attacking.length, "attacks", "attack")} him`);
  setText("detail", attacking.length === 0 ? "The king is safe." : `From ${listed(directions)}.`);
  showCode(programs(position));
}

/** Moves the king, in place of any piece that is there. */
function withKing({ n, queens, obstacles }: Position, king: Square): Position {
  return { n, king, queens: without(queens, king), obstacles: without(obstacles, king) };
}

function put(tool: Tool, square: Square): void {
  const { n, king, queens, obstacles } = store.state;
  if (tool === "king") store.set(withKing(store.state, square));
  else if (isSame(king, square)) showMessage("The king stands there. Choose King to move him.");
  else if (tool === "queen")
    store.set({ n, king, queens: toggled(queens, square), obstacles: without(obstacles, square) });
  else store.set({ n, king, queens: without(queens, square), obstacles: toggled(obstacles, square) });
}

function resized({ king, queens, obstacles }: Position, n: number): Position {
  const nearest: Square = [Math.min(king[0], n - 1), Math.min(king[1], n - 1)];
  return withKing({ n, king, queens: within(n, queens), obstacles: within(n, obstacles) }, nearest);
}

function scattered({ n, king }: Position): Position {
  const queens: Square[] = [];
  const obstacles: Square[] = [];
  for (const square of without(allSquares(n), king)) {
    const lot = Math.random() * n;
    if (lot < 1.2) queens.push(square);
    else if (lot < 1.7) obstacles.push(square);
  }
  return { n, king, queens, obstacles };
}

function read(text: string): string {
  const { note, ...position } = parsePosition(text);
  const { n, king, queens, obstacles } = position;
  if (n > largestSize()) {
    const answer = listed(attackers(queens, king, { n, obstacles }).map(squareName)) || "nobody";
    throw new Error(`this page draws up to ${largestSize()} rows, and it has ${n}. Its king is attacked by ${answer}`);
  }
  store.set(position);
  return note;
}

const view = new BoardView({
  press: (square) => put(chosen("tool"), square),
  keys: {
    q: (square) => put("queen", square),
    o: (square) => put("obstacle", square),
    k: (square) => put("king", square),
  },
});
const initial = fromAddress("n=8&king=4-3&queens=0-3,1-0,0-7,4-6,4-7,7-3,6-0,1-5&obstacles=2-5,6-3");
const store = new Store({ initial, toAddress, fromAddress, show });

onResize(store, resized);
onPaste(read);
onClick("scatter", () => store.set(scattered(store.state)));
onClick("clear", () => store.set({ ...store.state, queens: [], obstacles: [] }));
store.show();
