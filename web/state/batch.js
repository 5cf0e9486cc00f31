import { checkAnswers, solveBatch } from '../solver/batch.js';
import { remembered } from './attempt.js';
import { EXAMPLE_BATCH } from './settings.js';
import { TextWindow } from './text-window.js';

/** @typedef {'batch' | 'answers'} Field */
/** @typedef {import('../solver/batch.js').BatchOptions} Options */

/** The batch view's two texts, and what the solver makes of them. */
export class BatchState {
  /** @type {'' | 'copied' | 'copy-failed' | 'file-failed' | 'file-too-large'} */
  status = '';
  /** @type {string | undefined} The text whose hidden answers the reader has asked for. */
  revealed;
  /** Whether the reader has given answers to check. */
  checking = false;
  /** @type {Record<string, number>} The page of cases or problems. It outlasts a look at a trace. */
  pages = {};
  /** @type {TextWindow | undefined} The last long text that an edit replaced, for undo. */
  replaced;
  /** Whether the edit that is under way replaces all of a text. */
  replacing = false;
  /** @type {Partial<Record<Field, object | null>>} The read that each field is waiting for. */
  awaited = {};
  /** @type {[before: TextWindow, after: TextWindow] | undefined} */
  #lastSwap;
  #windows = { batch: new TextWindow(''), answers: new TextWindow('') };
  #store;

  #solve = remembered(
    /** @param {string} text @param {Options['format']} format @param {Options['firstNumber']} firstNumber */
    (text, format, firstNumber) => solveBatch(text, { format, firstNumber }),
  );

  #check = remembered(
    /** @param {string} text @param {string} answers @param {Options['format']} format @param {Options['firstNumber']} firstNumber */
    (text, answers, format, firstNumber) => checkAnswers(text, answers, { format, firstNumber }),
  );

  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Field} field */
  text(field) {
    return String(this.#store.settings[field] ?? (field === 'batch' ? EXAMPLE_BATCH : ''));
  }

  /** @param {Field} field */
  window(field) {
    const text = this.text(field);
    if (this.#windows[field].text !== text) this.#windows[field] = new TextWindow(text);
    return this.#windows[field];
  }

  /**
   * Shows another window of a field's text, or of a new text.
   * @param {Field} field
   * @param {TextWindow} window
   */
  show(field, window) {
    this.#windows[field] = window;
    if (window.text !== this.text(field)) {
      this.awaited[field] = null;
      this.#store.change({ [field]: window.text });
    }
    this.#store.redraw();
  }

  /**
   * Like `show`, for an edit that the text area did not make, and so cannot undo.
   * @param {Field} field
   * @param {TextWindow} window
   */
  swap(field, window) {
    this.#lastSwap = [this.window(field), window];
    this.show(field, window);
  }

  /**
   * Takes a swap back, and says whether the field's last edit was one.
   * @param {Field} field
   */
  undoSwap(field) {
    const [before, after] = this.#lastSwap ?? [];
    if (!before || after?.text !== this.text(field)) return false;
    this.show(field, before);
    return true;
  }

  get concealed() {
    return this.#store.settings.hideAnswer && this.revealed !== this.text('batch');
  }

  get solved() {
    const { format, firstNumber } = this.#store.options;
    return this.#solve(this.text('batch'), format, firstNumber);
  }

  get checked() {
    const { format, firstNumber } = this.#store.options;
    return this.#check(this.text('batch'), this.text('answers'), format, firstNumber);
  }
}
