// The Queens page: the board that the user edits, its total, and one of four views of it.

import { BoardView, type Look } from "../shared/board.js";
import { showCode } from "../shared/code.js";
import { chosen, onChoice, onClick, onPaste, setText, showView } from "../shared/dom.js";
import { type Square, background, parseBoard } from "../shared/library.js";
import { onResize, showSize } from "../shared/slider.js";
import { toggled, within, without } from "../shared/squares.js";
import { Store } from "../shared/store.js";
import { counted, duration, grouped, plural, squareName } from "../shared/words.js";
import { Lane, timed } from "../shared/work.js";
import { type Board, fromAddress, fromLibrary, givenLook, toAddress } from "./board.js";
import { programs } from "./code.js";
import { HeatMap } from "./heat.js";
import { Reasons } from "./reasons.js";
import { Search } from "./search.js";
import { Solutions } from "./solutions.js";
import type { Picture, View, ViewKind } from "./view.js";

const VIEWS = { heat: HeatMap, solutions: Solutions, search: Search, reasons: Reasons } satisfies Record<
  string,
  ViewKind
>;

const counting = new Lane();
let view: View | undefined;
let picture: Picture | undefined;
/** Whether the count has found no solution. */
let isImpossible = false;

function lookOf(square: Square): Look {
  return picture?.lookOf(square) ?? givenLook(store.state, square) ?? { label: "empty" };
}

function redraw(): void {
  if (!view) return;
  picture = view.picture();
  boardView.show(store.state.n, lookOf, picture.lines);
  showCaption(undefined);
  showCode(programs(store.state, picture.question));
}

/** Squares are too small for a large count, so it is given in full for the one that is pointed at. */
function showCaption(square: Square | undefined): void {
  setText("caption", square ? `${squareName(square)}: ${lookOf(square).label}.` : (picture?.caption ?? ""));
}

function openView(): void {
  const wanted = chosen<keyof typeof VIEWS>("view");
  // An empty heat map or an empty list would only raise the question.
  const name = isImpossible && wanted !== "search" ? "reasons" : wanted;
  view?.close();
  view = new VIEWS[name](store.state, redraw);
  showView(name);
  redraw();
}

function showTotal(figure: string, unit: string, detail: string): void {
  setText("total", figure);
  setText("total-unit", unit);
  setText("detail", detail);
}

function count(board: Board): void {
  isImpossible = false;
  showTotal("…", "", "Counting.");
  const stopped = () => showTotal("?", "solutions", "The count was stopped. Change the board to count again.");
  void counting.run(
    "Counting",
    async (watch) => {
      // The time for a worker to start is no part of the count.
      await background.count(1, watch);
      const [total, milliseconds] = await timed(() => background.count(board, watch));
      const unit = board.queens.length > 0 ? `${plural(total, "way")} to finish` : plural(total, "solution");
      showTotal(grouped(total), unit, `Counted just now in ${duration(milliseconds)}, on one thread.`);
      isImpossible = total === 0n;
      if (isImpossible && chosen("view") !== "search") openView();
    },
    { stopped },
  );
}

function show(board: Board): void {
  setText("queen-count", counted(board.n, "queen"));
  showSize(board.n);
  count(board);
  openView();
}

function put(tool: "queen" | "block", square: Square): void {
  const { n, queens, blocked } = store.state;
  if (tool === "queen") store.set({ n, queens: toggled(queens, square), blocked: without(blocked, square) });
  else store.set({ n, queens: without(queens, square), blocked: toggled(blocked, square) });
}

const boardView = new BoardView({
  press: (square) => put(chosen("tool"), square),
  keys: { q: (square) => put("queen", square), x: (square) => put("block", square) },
  point: showCaption,
});
const store = new Store({ initial: fromAddress("n=12&queens=4-3"), toAddress, fromAddress, show });

onChoice("view", openView);
onResize(store, ({ queens, blocked }, n) => ({ n, queens: within(n, queens), blocked: within(n, blocked) }));
onClick("clear", () => store.set({ n: store.state.n, queens: [], blocked: [] }));
onPaste((text) => {
  const { board, note } = parseBoard(text);
  store.set(fromLibrary(board));
  return note;
});
store.show();
