// A page's state: what the address holds, and what Undo goes back through.

import { onClick, setEnabled, showError, showMessage } from "./dom.js";

export interface Keeping<State> {
  /** For an address that holds nothing. */
  initial: State;
  toAddress(state: State): string;
  /** Throws if the address is bad. */
  fromAddress(text: string): State;
  show(state: State): void;
}

export class Store<State> {
  readonly #keeping: Keeping<State>;
  readonly #earlier: State[] = [];
  #state: State;

  constructor(keeping: Keeping<State>) {
    this.#keeping = keeping;
    this.#state = this.#readAddress() ?? keeping.initial;
    onClick("undo", () => this.#undo());
    addEventListener("hashchange", () => {
      const state = this.#readAddress();
      if (state) this.set(state);
    });
  }

  get state(): State {
    return this.#state;
  }

  /** Makes a change that Undo takes back. */
  set(state: State): void {
    this.#earlier.push(this.#state);
    this.amend(state);
  }

  /** Adds to the last change, as a drag does. */
  amend(state: State): void {
    this.#state = state;
    showMessage("");
    this.show();
    history.replaceState(null, "", `#${this.#keeping.toAddress(state)}`);
  }

  show(): void {
    setEnabled("undo", this.#earlier.length > 0);
    this.#keeping.show(this.#state);
  }

  #undo(): void {
    this.amend(this.#earlier.pop() ?? this.#state);
  }

  /** A bad address stays in the bar, to be mended. */
  #readAddress(): State | undefined {
    try {
      const text = location.hash.slice(1);
      return text === "" ? this.#keeping.initial : this.#keeping.fromAddress(text);
    } catch (error) {
      showError(error, "This link was not understood");
      return undefined;
    }
  }
}
