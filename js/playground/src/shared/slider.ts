// The slider for the size of the board.

import { byId, setText } from "./dom.js";
import type { Store } from "./store.js";

export function showSize(n: number): void {
  byId<HTMLInputElement>("size").value = String(n);
  setText("size-text", `${n}×${n}`);
}

export function largestSize(): number {
  return Number(byId<HTMLInputElement>("size").max);
}

/** One drag is one change, from the state at its start, so passing through a small board loses no piece. */
export function onResize<State>(store: Store<State>, resized: (state: State, n: number) => State): void {
  const slider = byId<HTMLInputElement>("size");
  let start: State | undefined;
  slider.addEventListener("input", () => {
    const isFirst = start === undefined;
    start ??= store.state;
    const state = resized(start, Number(slider.value));
    if (isFirst) store.set(state);
    else store.amend(state);
  });
  for (const end of ["change", "pointerup", "blur"]) slider.addEventListener(end, () => (start = undefined));
}
