// A text area's own undo knows neither the hidden text nor what a script has put in, and would
// apply its old edits to the new text. So the widget keeps the history itself.

/** @import { TextWindow } from './text-window.js' */

const MOST_EDITS = 100;
const MOST_CHARACTERS = 2e8;
const TYPING = /Text|Content/;

/** A text that the reader is editing. */
export class Draft {
  /** @type {FileReader | null} The read that is to replace the text, unless an edit comes first. */
  awaited = null;
  /** Whether the edit that is under way replaces all of the text. */
  replacing = false;
  /** @type {TextWindow[]} */
  #versions;
  #at = 0;
  #run = '';

  /** @param {TextWindow} window */
  constructor(window) {
    this.#versions = [window];
  }

  get window() {
    return this.#versions[this.#at];
  }

  /**
   * @param {TextWindow} window Another window of the text, or of a new text.
   * @param {string} [inputType] A run of typing, or of deleting, is undone at once.
   */
  put(window, inputType = '') {
    const goesOn = inputType === this.#run && TYPING.test(inputType) && !this.replacing;
    if (window.text !== this.window.text && !goesOn) {
      const kept = Math.min(MOST_EDITS, MOST_CHARACTERS / this.window.text.length);
      this.#versions = this.#versions.slice(0, this.#at + 1).slice(-Math.ceil(kept));
      this.#at = this.#versions.length;
    }
    this.#versions[this.#at] = window;
    this.#run = inputType;
    this.replacing = false;
  }

  /** @param {boolean} redo */
  undo(redo) {
    const at = this.#at + (redo ? 1 : -1);
    if (this.#versions[at]) this.#at = at;
    this.#run = '';
  }
}
