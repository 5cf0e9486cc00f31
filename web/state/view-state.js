import { winner } from '../solver/position.js';

/** @import { AsSet, Settings, Valid } from './settings.js' */
/** @import { Store } from './store.js' */

/**
 * What the state needs to know of a view.
 * @typedef {object} ViewFacts
 * @property {Settings} settings All that it uses. Its state can read no others.
 * @property {readonly string[]} pieces Those that `show` can name.
 * @property {readonly string[]} [lesser] The pieces that, without `show`, are folded away or come later.
 * @property {readonly string[]} [borrowed] The pieces that do not count when `show` alone picks a view.
 * @property {Record<string, string>} labels Among them `view.NAME`, the word on its tab.
 * @property {readonly string[]} [subject] The settings that, beside N, decide which game it shows.
 * @property {new (store: Store, settings: Settings) => ViewState<any, any>} State
 */
/** @typedef {Record<string, ViewFacts>} Views */

/**
 * One view's part of a widget's state. A view extends this with getters for what it draws, and
 * with actions: methods that change something, and have the widget drawn again.
 * @template {Settings} S The view's settings.
 * @template [Scratch={}]
 */
export class ViewState {
  /** @type {Partial<Scratch>} Passing state, such as a half-typed move. Another game or view empties it. */
  scratch = {};

  /** @param {Store} store @param {Settings} settings */
  constructor(store, settings) {
    this.store = store;
    this.options = /** @type {Valid<S>} */ (store.optionsOf(Object.keys(settings)));
  }

  /** How many moves or cells it has. */
  get lastStep() {
    return 0;
  }

  /** How long a step plays, or 0 if the steps do not play by themselves. */
  get stepMs() {
    return 0;
  }

  /** Whether the view may be drawn under `hide-answer`, because it does not show who wins. */
  get isSafe() {
    return false;
  }

  /** Whether what it now draws shows the answer for N, which makes the reader `helped`. */
  get givesAway() {
    return !this.isSafe && !this.store.concealed;
  }

  /** @returns {Promise<unknown> | undefined} A computation that must end before the view can be drawn. */
  get pending() {
    return undefined;
  }

  /** The name of the table's rules, or `''` for the divisor game. Each game counts its own mistakes. */
  get variant() {
    return '';
  }

  /** What the reader is to guess under `hide-answer`, with its answer. @param {bigint} n */
  question(n) {
    return { n, winner: winner(n) };
  }

  /** Called after every change. It starts or cancels the view's long computations. */
  follow() {}

  /** Ends all of its work. */
  stop() {}

  /** @returns {Record<string, unknown>} What a new widget needs in place of the settings' values. */
  snapshot() {
    return {};
  }

  /** The action that changes settings, in the order given. @param {Partial<AsSet<S>>} patch */
  change(patch) {
    this.store.change(patch);
  }

  /** The action that changes the scratch. @param {Partial<Scratch>} patch */
  note(patch) {
    Object.assign(this.scratch, patch);
    this.store.redraw();
  }
}
