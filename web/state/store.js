import { Exercise } from './exercise.js';
import { afterHostChanges } from './host-changes.js';
import { Playback } from './playback.js';
import { Values } from './values.js';

/** @import { Shared, Table, Valid } from './settings.js' */

/**
 * @typedef {object} Listeners
 * @property {() => void} redraw
 * @property {() => void} onChange The reader, or playback, changed a setting.
 * @property {(detail: import('./exercise.js').AnswerDetail) => void} onAnswer
 * @property {(detail: import('./exercise.js').DoneDetail) => void} onDone
 * @property {() => void} onOpen The reader went to another view, not by its tab.
 */

/** One widget's state. Whatever can be worked out from the settings is, and is not stored. */
export class Store {
  playback = new Playback(this);
  /** The widget's width in em, which decides how much a picture draws. */
  width = 36;
  /** @type {import('../solver/trace.js').Step[] | undefined} The perfect game from N, once Watch has computed it. */
  perfectSteps;
  /** @type {1 | 2 | null} Which player the solver was, while Watch replays a game from Play. */
  replayedAgainst = null;
  /** @type {{ before: Values, changes: Map<string, unknown> } | undefined} What the host has set since `settle`. */
  #host;
  /** @type {Map<bigint | undefined, Record<string, Exercise>>} By N, and then by variant. */
  #exercises = new Map();
  #subject = '';
  #listeners;

  /**
   * @param {Table} table
   * @param {import('./view-state.js').Views} views
   * @param {Listeners} listeners
   */
  constructor(table, views, listeners) {
    this.views = views;
    this.values = new Values(table, views);
    this.redraw = listeners.redraw;
    this.#listeners = listeners;
    /** The settings that belong to no single view. */
    this.options = /** @type {Omit<Valid<Shared>, 'views' | 'view'>} */ (
      this.optionsOf(['n', 'show', 'labels', 'players', 'hideAnswer', 'step'])
    );
    /** Each view's own state, by the view's name. */
    this.states = Object.fromEntries(
      Object.entries(views).map(([name, { State, settings }]) => [name, new State(this, settings)]),
    );
  }

  /**
   * An object that always has these settings' valid values.
   * @param {string[]} keys
   * @returns {object}
   */
  optionsOf(keys) {
    const getters = keys.map((key) => [key, { get: () => this.values.valid(key) }]);
    return Object.create(null, Object.fromEntries(getters));
  }

  /** The view on screen. */
  get view() {
    return this.views[this.values.view];
  }

  get state() {
    return this.states[this.values.view];
  }

  /** N, unless it is refused. */
  get n() {
    return this.values.position.value;
  }

  get exercise() {
    return this.#exerciseOf(this.n, this.state.variant);
  }

  /** Whether the winner of N is still to be guessed. */
  get concealed() {
    return this.options.hideAnswer && this.exercise.guessed === undefined;
  }

  get lastStep() {
    return this.concealed && !this.state.isSafe ? 0 : this.state.lastStep;
  }

  get step() {
    if (!this.view.settings.step) return this.state.lastStep;
    return this.state.pending ? this.options.step : Math.min(this.options.step, this.lastStep);
  }

  /** Whether the view is to draw this piece. @param {string} piece */
  shows(piece) {
    return this.view.pieces.includes(piece) && (this.options.show?.includes(piece) ?? true);
  }

  /** Whether the reader may go to this view. @param {string} view */
  offers(view) {
    return this.values.views.includes(view);
  }

  /**
   * The host sets a property. Until `settle`, all that it sets counts as set in one go, so the
   * values are worked out again from those before the first.
   * @param {string} key
   * @param {unknown} value
   */
  give(key, value) {
    this.#host ??= { before: this.values, changes: new Map() };
    this.values = afterHostChanges(this.#host.before, this.#host.changes.set(key, value));
  }

  /** The host has finished setting properties, and the widget is about to be drawn. */
  settle() {
    this.#closeHostChanges();
    this.#follow();
    // Help is noted only now, after an answer's event. Otherwise the feedback on an answer would
    // mark that answer as helped.
    if (this.state.givesAway) this.exercise.helped = true;
  }

  /**
   * Turns the value that the host has set into the reader's choice, and gives the host another.
   * @param {string} key
   * @param {unknown} given The host's value from now on.
   */
  handOver(key, given) {
    const value = this.values.raw(key);
    this.give(key, given);
    this.#closeHostChanges();
    this.values.choose(key, value);
  }

  /** The reader changes settings, in the order given. @param {Record<string, unknown>} patch */
  change(patch) {
    this.#choose(patch);
    this.#listeners.onChange();
  }

  /**
   * Like `change`, for a button that leads to another view. The element then scrolls into sight.
   * @param {Record<string, unknown>} patch
   * @param {boolean} [playing] Whether it then plays, unless a listener has paused it.
   */
  open(patch, playing = false) {
    this.#choose(patch);
    this.playback.playing = playing;
    this.#listeners.onChange();
    this.#listeners.onOpen();
    if (this.playback.playing) this.playback.play(true);
  }

  /** The reader has seen who wins from n, so there is nothing to guess. @param {bigint} n */
  reveal(n) {
    this.noteHelp(n);
    if (this.options.hideAnswer) this.#exerciseOf(n).guessed ??= null;
  }

  /**
   * Notes that the reader has seen the answer for n, so that the exercise events say `helped`.
   * Unlike `reveal`, it leaves a question under `hide-answer` in place.
   * @param {bigint} n
   */
  noteHelp(n) {
    this.#exerciseOf(n).helped = true;
  }

  /** Stops playback and every computation. */
  stop() {
    this.playback.pause();
    for (const state of Object.values(this.states)) state.stop();
  }

  /** @param {bigint | undefined} n */
  #exerciseOf(n, variant = '') {
    const exercises = this.#exercises.get(n) ?? {};
    this.#exercises.set(n, exercises);
    exercises[variant] ??= new Exercise(n, this.#listeners);
    return exercises[variant];
  }

  #closeHostChanges() {
    const before = this.#host?.before;
    this.#host = undefined;
    if (!before) return;
    if (before.valid('step') !== this.options.step) this.playback.pause();
    // The host has left this N. If it comes back to it, the reader starts with no guess and no help.
    if (before.game !== this.values.game) this.#exercises.delete(before.position.value);
  }

  /** @param {Record<string, unknown>} patch */
  #choose(patch) {
    this.#closeHostChanges();
    for (const [key, value] of Object.entries(patch)) this.values.choose(key, value);
    this.#follow();
    this.redraw();
  }

  #follow() {
    if (this.values.subject !== this.#subject) {
      this.#subject = this.values.subject;
      this.playback.pause();
      this.state.scratch = {};
    }
    for (const state of Object.values(this.states)) state.follow();
  }
}
