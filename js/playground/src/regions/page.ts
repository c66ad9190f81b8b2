// The Regions page: a puzzle to play, or to correct after it was read.

import { BoardView } from "../shared/board.js";
import { showCode } from "../shared/code.js";
import {
  byId,
  choose,
  chosen,
  onChoice,
  onClick,
  onPaste,
  setEnabled,
  setText,
  showMessage,
  showView,
} from "../shared/dom.js";
import { type Square, background, regions } from "../shared/library.js";
import { range } from "../shared/squares.js";
import { Store } from "../shared/store.js";
import { counted, duration } from "../shared/words.js";
import { Lane, type Watch, timed } from "../shared/work.js";
import { type Order, QUESTIONS, programs } from "./code.js";
import {
  type Game,
  type Mark,
  fromAddress,
  markAt,
  regionAt,
  regionsInUse,
  renumbered,
  toAddress,
  withMarks,
  withRegion,
} from "./game.js";
import { lookOf, steadyColour, walls } from "./looks.js";
import { chooseBrush, chosenBrush, chosenOrder, onStars, setUpOrder, showCorrections } from "./menus.js";
import { onPicture, readPicture, showPicture } from "./picture.js";
import { showVerdict } from "./verdict.js";

const FIRST_ORDER: Order = { n: 8, stars: 1, grade: "medium", seed: 1 };
const NEXT_MARK: Record<Mark, Mark> = { open: "cross", cross: "star", star: "open" };

/** For a hint or a solution, which any change makes useless. */
const helping = new Lane();
/** For a new puzzle. */
const fetching = new Lane();
/** Those games that are just as they were generated. */
const orders = new WeakMap<Game, Order>();
let hint: regions.Step | undefined;

function isPlaying(): boolean {
  return chosen("mode") === "play";
}

function showStanding({ n, stars, queens }: Game, faults: regions.Step[]): void {
  const isWon = isPlaying() && faults.length === 0 && queens.length === n * stars;
  setText("quota", stars === 1 ? "One star" : counted(stars, "star"));
  setText("total", isWon ? "Solved" : String(queens.length));
  setText("total-unit", isWon ? `with ${counted(n * stars, "star")}` : `of ${counted(n * stars, "star")} placed`);
  setText("advice", hint?.sentence ?? faults[0]?.sentence ?? "");
  for (const id of ["hint", "solve"]) setEnabled(id, !isWon);
  byId("apply").hidden = !hint || hint.stars.length + hint.crosses.length === 0;
}

function redraw(): void {
  const { state } = store;
  if (regionsInUse(state).length < state.n) choose("mode", "correct");
  const game = isPlaying() ? renumbered(state) : state;
  const colours = isPlaying() ? regions.colours(game) : range(game.n).map(steadyColour);
  const faults = isPlaying() ? regions.check(game) : [];
  view.show(game.n, (square) => lookOf(game, colours, { faults, hint }, square), walls(game));
  showView(chosen("mode"));
  showStanding(game, faults);
  showCorrections(game);
  showVerdict(state);
  showCode(programs(game, orders.get(state), hint ? QUESTIONS.hint() : QUESTIONS.solve(game)));
}

function show(): void {
  helping.abandon();
  hint = undefined;
  redraw();
}

function start(game: Game, mode: "play" | "correct", picture?: Blob): void {
  fetching.abandon();
  choose("mode", mode);
  showPicture(picture);
  store.set(game);
}

function press(square: Square): void {
  const game = store.state;
  if (isPlaying()) store.set(withMarks(game, [square], NEXT_MARK[markAt(game, square)]));
  else if (regionAt(game, square) !== chosenBrush()) store.set(withRegion(game, square, chosenBrush()));
}

function toggle(mark: Mark, square: Square): void {
  if (isPlaying()) store.set(withMarks(store.state, [square], markAt(store.state, square) === mark ? "open" : mark));
}

/** A drag crosses out open squares, or spreads the region that it began in. */
function drag(square: Square, isFirst: boolean): void {
  const game = store.state;
  if (isFirst && !isPlaying()) chooseBrush(regionAt(game, square));
  const crossed = withMarks(game, markAt(game, square) === "open" ? [square] : [], "cross");
  const changed = isPlaying() ? crossed : withRegion(game, square, chosenBrush());
  if (isFirst) store.set(changed);
  else store.amend(changed);
}

function generate(): void {
  const order = chosenOrder();
  const { n, ...options } = order;
  const work = async (watch: Watch) => {
    const [game, milliseconds] = await timed(() => background.regions.generate(n, { ...options, ...watch }));
    orders.set(game, order);
    start(game, "play");
    showMessage(`Generated in ${duration(milliseconds)}.`);
  };
  void fetching.run("Generating", work, { failure: "No puzzle was made" });
}

function takePicture(file: Blob): void {
  const work = async (watch: Watch) => {
    const { game, isClear } = await readPicture(file, watch);
    start(game, "correct", file);
    const advice = isClear ? "Compare the regions with the picture" : "It was hard to read, so correct the regions";
    showMessage(`${advice}, and then choose Play. Stars and crosses in a picture are not read.`);
  };
  void fetching.run("Reading the picture", work, { failure: "That picture was not read" });
}

function giveHint(): void {
  void helping.run("Finding a hint", async (watch) => {
    hint = await background.regions.hint(store.state, watch);
    redraw();
  });
}

function applyHint(): void {
  if (!hint) return;
  // This button is about to go, and would take the keyboard's focus with it.
  byId("hint").focus();
  store.set(withMarks(withMarks(store.state, hint.crosses, "cross"), hint.stars, "star"));
}

function solve(): void {
  void helping.run("Solving", async (watch) => {
    const puzzle = { ...store.state, queens: [], crosses: [] };
    store.set({ ...puzzle, queens: await background.regions.solve(puzzle, watch) });
  });
}

const view = new BoardView({
  press,
  drag,
  keys: { s: (square) => toggle("star", square), x: (square) => toggle("cross", square) },
});
const { n, ...options } = FIRST_ORDER;
const initial = regions.generate(n, options);
orders.set(initial, FIRST_ORDER);
const store = new Store({ initial, toAddress, fromAddress, show });

setUpOrder(FIRST_ORDER);
onChoice("mode", () => {
  const wantsToPlay = isPlaying();
  show();
  showMessage(wantsToPlay && !isPlaying() ? `To play, it needs ${store.state.n} regions.` : "");
});
onStars((stars) => store.set({ ...store.state, stars }));
onClick("generate", generate);
onClick("hint", giveHint);
onClick("apply", applyHint);
onClick("solve", solve);
onClick("clear", () => store.set({ ...store.state, queens: [], crosses: [] }));
onClick("print", () => print());
onPicture(takePicture);
onPaste((text) => {
  const { puzzle, note } = regions.parse(text);
  start(puzzle, "play");
  return note;
});
store.show();
