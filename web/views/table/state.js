import { RULES, textbookTable } from '../../solver/textbook.js';
import { remembered } from '../../state/attempt.js';
import { flag, oneOf } from '../../state/kinds.js';
import { ONE_NUMBER, step } from '../../state/settings.js';
import { ViewState } from '../../state/view-state.js';

/**
 * @typedef {object} Scratch
 * @property {number} focusedCell The table's one tab stop.
 * @property {number} wrongCell The cell whose last mark was wrong.
 */

export const settings = {
  ...ONE_NUMBER,
  fill: { ...oneOf(/** @type {const} */ (['solver', 'reader'])), about: 'Who fills the table.' },
  rules: { ...oneOf(RULES), about: 'The game that the table solves.' },
  memo: { ...flag, about: 'Draws the tree of calls with a memo.' },
  step,
};

const MOST_CELLS = 100;

/** @extends {ViewState<typeof settings, Scratch>} */
export class TableState extends ViewState {
  #cells = remembered(textbookTable);

  get cells() {
    return this.#cells(Math.min(Number(this.store.n), MOST_CELLS), this.options.rules);
  }

  get variant() {
    return this.options.rules === RULES[0] ? '' : this.options.rules;
  }

  /**
   * Under other rules only the table knows a winner, so the guess is of its last cell.
   * @param {bigint} n
   */
  question(n) {
    const last = this.variant && this.cells.value?.at(-1);
    return last
      ? { n: BigInt(last.n), winner: /** @type {1 | 2} */ (last.wins ? 1 : 2) }
      : super.question(n);
  }

  get byReader() {
    return this.options.fill === 'reader';
  }

  get lastStep() {
    return (this.store.n && this.cells.value?.length) || 0;
  }

  /** The first cells leave time to read their reasons. The pace then rises, to show the pattern. */
  get stepMs() {
    const ms = Math.round(3500 * 0.8 ** Math.max(0, this.options.step - 4));
    return this.byReader ? 0 : Math.max(700, ms);
  }

  get isSafe() {
    return this.byReader;
  }

  /** The reader's own table has the answer once its last cell is filled or explained. */
  get givesAway() {
    if (!this.byReader) return super.givesAway;
    return [this.store.step, this.scratch.wrongCell].includes(this.lastStep);
  }

  /** @param {import('../../solver/textbook.js').Cell} cell @param {boolean} wins */
  mark(cell, wins) {
    const { exercise } = this.store;
    const isLast = cell.n === this.lastStep;
    this.note({ wrongCell: wins === cell.wins ? 0 : cell.n });
    if (wins === cell.wins) this.change({ step: cell.n });
    exercise.mark(cell, wins, isLast);
  }

  /** How many cells the host gave. A saved snapshot gives the reader's own cells too. */
  get given() {
    return Math.min(Number(this.store.values.slot('step').given) || 0, this.lastStep);
  }

  /** Where `restart` goes: to the given cells, or from there to an empty table. */
  get restartStep() {
    return this.store.step === this.given ? 0 : this.given;
  }

  restart() {
    this.store.exercise.slips = 0;
    this.note({ wrongCell: 0 });
    this.change({ step: this.restartStep });
  }
}
