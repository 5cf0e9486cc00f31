import { invalidOption } from '../solver/error.js';
import { parseNumber } from '../solver/numbers.js';
import { wasmObstacle } from '../solver/support.js';
import { remembered } from './attempt.js';

/** @import { Table } from './settings.js' */
/** @import { Views } from './view-state.js' */
/** @typedef {{ given?: unknown, chosen?: unknown }} Slot The host's value, and the reader's, which comes first. */

/**
 * The settings' values. Most settings have one slot. One with a scope has a slot for each N, or
 * for each view of each N: `step` is 3 in the trace from 12, and 7 in the table up to 12. So
 * nothing is reset when the reader goes elsewhere, and all is as it was when they come back.
 */
export class Values {
  /** @type {Map<string, { raw: unknown, value: any, error?: import('../solver/error.js').DivisorGameError }>} */
  #checked = new Map();
  #parse = remembered(parseNumber);
  #slots;
  #views;

  /** @param {Table} table @param {Views} views @param {Map<string, Slot>} slots By their names. */
  constructor(table, views, slots = new Map()) {
    this.table = table;
    this.keys = Object.keys(table);
    this.#views = views;
    this.#slots = slots;
  }

  copy() {
    return new Values(this.table, this.#views, new Map(this.#slots));
  }

  /**
   * The slot for what is on screen.
   * @param {string} key
   * @returns {Slot}
   */
  slot(key) {
    return this.#slots.get(this.#slotName(key)) ?? {};
  }

  /** The value as it was set, and so maybe invalid; `null` if it is not set. @param {string} key */
  raw(key) {
    const { given, chosen = given } = this.slot(key);
    return chosen ?? null;
  }

  /**
   * The same, with the default in place of `null`.
   * @param {string} key
   * @returns {unknown}
   */
  get(key) {
    return this.raw(key) ?? this.table[key].initial;
  }

  /** The value as its setting reads it. An invalid one gives the default. @param {string} key */
  valid(key) {
    return this.#read(key).value;
  }

  /** One at most for each setting. */
  get errors() {
    return this.keys.flatMap((key) => this.#read(key).error ?? []);
  }

  get position() {
    return this.#parse(this.valid('n'));
  }

  /**
   * The views on offer. A figure has no tabs unless its author names the views.
   * @returns {string[]}
   */
  get views() {
    const all = Object.keys(this.#views);
    const named = this.valid('views');
    const show = this.valid('show');
    if (!show || (named && this.raw('views'))) return named ?? all;
    if (this.raw('view')) return [this.valid('view')];
    /** How many of the pieces in `show` belong to a view. @param {string} view */
    const fit = (view) => {
      const { pieces, borrowed } = this.#views[view];
      return pieces.filter((piece) => show.includes(piece) && !borrowed?.includes(piece)).length;
    };
    return [all.reduce((best, view) => (fit(view) > fit(best) ? view : best))];
  }

  /** @returns {string} */
  get view() {
    const { views } = this;
    const { raw, value: view, error } = this.#read('view');
    return raw && !error && views.includes(view) ? view : views[0];
  }

  /** Names the game: N in plain digits, however it was typed. */
  get game() {
    return `${wasmObstacle() ?? this.position.value}/`;
  }

  /** Names what is on screen: the game, the view, and the settings that decide what that shows. */
  get subject() {
    const { view } = this;
    const decisive = this.#views[view].subject?.map((key) => this.valid(key));
    return `${this.game}${view}/${JSON.stringify(decisive)}/`;
  }

  /**
   * The host sets a value, in place of the reader's choice too.
   * @param {string} key
   * @param {unknown} value
   */
  give(key, value) {
    this.#slots.set(this.#slotName(key), { given: this.normal(key, value) });
  }

  /**
   * The reader sets a value.
   * @param {string} key
   * @param {unknown} value
   */
  choose(key, value) {
    this.#slots.set(this.#slotName(key), { ...this.slot(key), chosen: this.normal(key, value) });
  }

  /** Drops the reader's choice, which brings back the host's value. @param {string} key */
  forget(key) {
    this.give(key, this.slot(key).given);
  }

  /** Empties every slot of the game on screen. */
  clearGame() {
    const { game } = this;
    for (const name of this.#slots.keys()) if (name.startsWith(game)) this.#slots.delete(name);
  }

  /**
   * Frameworks have several ways to say "not set", and all become `null`.
   * @param {string} key
   * @param {unknown} value
   */
  normal(key, value) {
    const { flag, verbatim } = this.table[key];
    if (flag) return value === '' || Boolean(value);
    const isUnset = value === false || (value === '' && !verbatim);
    return isUnset ? null : (value ?? null);
  }

  /** @param {string} key @returns {string} */
  #slotName(key) {
    const { scope } = this.table[key];
    if (!scope) return key;
    return (scope === 'game' ? this.game : this.subject) + key;
  }

  /** @param {string} key */
  #read(key) {
    const raw = this.get(key);
    const last = this.#checked.get(key);
    if (last && last.raw === raw) return last;
    const { read, attribute } = this.table[key];
    let error;
    const value = read(/** @type {never} */ (raw), (text, choices) => {
      error = invalidOption(attribute || key, text, choices);
    });
    const checked = { raw, value, error };
    this.#checked.set(key, checked);
    return checked;
  }
}
