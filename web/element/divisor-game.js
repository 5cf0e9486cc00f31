import { html, LitElement } from 'lit';
import { wasmObstacle } from '../solver/support.js';
import { EXAMPLE_BATCH, EXAMPLE_N, VIEWS } from '../state/settings.js';
import { Store } from '../state/store.js';
import { labels } from '../views/labels.js';
import { styles } from '../views/styles/index.js';
import { voiceOf } from '../views/voice.js';
import { widget } from '../views/widget.js';
import { Autoplay } from './autoplay.js';
import { Keyboard } from './keyboard.js';

/** @typedef {import('../state/settings.js').Settings} Settings */
/** @typedef {{ n: string, view: import('../state/settings.js').View, step: number }} ChangeDetail */

/** Setting these counts even with the same value: it says that they go with a new N. */
const always = () => true;

/**
 * Solves and teaches the divisor game.
 *
 * @tagname divisor-game
 * @fires {CustomEvent<ChangeDetail>} divisor-game-change - The reader, or playback, changed something.
 * @slot - Shown where scripts or WebAssembly do not run.
 * @csspart tab - One per view, with `data-view`.
 * @csspart input - The field for N.
 * @csspart verdict - The result, with `data-winner`.
 * @csspart error - Any refusal.
 * @csspart batch-input - The text area for cases.
 * @csspart batch-output - The answers.
 * @csspart answers-input - The text area for answers to check.
 * @csspart check - What the check found.
 * @csspart step - One per move, with `data-quality`.
 * @csspart previous - Steps back.
 * @csspart next - Steps forward.
 * @csspart play-pause - Starts and stops playback.
 * @csspart move - One per legal move, with `data-subtract`.
 * @csspart move-input - The field for a move, where there are too many for buttons.
 * @csspart undo - Goes back to the reader's last turn.
 * @csspart cell - One per position of the table, with `data-n` and `data-wins`.
 * @cssprop --divisor-game-player-1 - The first player's colour, and the accent.
 * @cssprop --divisor-game-player-2 - The second player's colour.
 * @cssprop --divisor-game-error - The colour of refusals and blunders.
 * @cssprop --divisor-game-radius - The controls' corner radius.
 */
export class DivisorGameElement extends LitElement {
  /** The English text of every label. */
  static labels = labels;

  /** @type {import('lit').CSSResultGroup} */
  static styles = styles;

  /** @type {import('lit').PropertyDeclarations} */
  static properties = {
    n: {},
    views: {},
    view: {},
    opening: { hasChanged: always },
    moves: { hasChanged: always },
    step: { hasChanged: always, converter: numberOrText },
    strategy: {},
    opponent: {},
    players: {},
    batch: {},
    answers: {},
    format: {},
    firstNumber: { attribute: 'first-number' },
    autoplay: { type: Boolean },
    hideAnswer: { attribute: 'hide-answer', type: Boolean },
    labels: { attribute: false },
  };

  #store = new Store(this, {
    redraw: () => this.requestUpdate(),
    onChange: () => this.#announce(),
  });
  /** @type {ReturnType<typeof wasmObstacle> | undefined} */
  #obstacle;
  #lastValidN = EXAMPLE_N;

  constructor() {
    super();
    /** The starting number. @type {Settings['n']} */
    this.n = EXAMPLE_N;
    /** Which views to offer, in order. @type {Settings['views']} */
    this.views = VIEWS.join(' ');
    /** The view that is shown; by default the first. @type {Settings['view']} */
    this.view = null;
    /** The game's first moves, such as `3 1 1`. @type {Settings['opening']} */
    this.opening = '';
    /** The play view's game; until there is one, the opening. @type {Settings['moves']} */
    this.moves = null;
    /** How many moves are played, or cells filled. @type {Settings['step']} */
    this.step = 0;
    /** How the trace plays: `optimal` or `subtract-one`. @type {Settings['strategy']} */
    this.strategy = 'optimal';
    /** Whom the reader plays: `solver`, `solver-first` or `person`. @type {Settings['opponent']} */
    this.opponent = 'solver';
    /** Two names, with a comma between. @type {Settings['players']} */
    this.players = '';
    /** The batch view's cases. @type {Settings['batch']} */
    this.batch = EXAMPLE_BATCH;
    /** The answers to check against them. @type {Settings['answers']} */
    this.answers = '';
    /** `yes-no`, `1-2`, `true-false` or `alice-bob`. @type {Settings['format']} */
    this.format = 'yes-no';
    /** What a batch's first number is: `auto`, `count` or `case`. @type {Settings['firstNumber']} */
    this.firstNumber = 'auto';
    /** Starts the trace once it is in view. @type {boolean} */
    this.autoplay = false;
    /** Lets the reader guess first. @type {boolean} */
    this.hideAnswer = false;
    /** Replaces any text that the widget shows. @type {import('../views/voice.js').Labels | null} */
    this.labels = null;

    this.addController(new Keyboard(this));
    this.addController(new Autoplay(this, this.#store, () => !this.#obstacle));
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#store.stop();
  }

  /** @protected @param {import('lit').PropertyValues} changed */
  willUpdate(changed) {
    if (!this.hasUpdated) this.#obstacle = wasmObstacle();
    if (this.#obstacle) return;
    this.#store.followSettings(changed);
    this.#noteN();
  }

  /** @protected */
  render() {
    const say = voiceOf(this.labels, this.#store.options.players);
    if (!this.#obstacle) return widget(this.#store, say);
    return html`<div class="widget stack">
      <p part="error" role="alert">${say(`wasm.${this.#obstacle}`)}</p><slot></slot>
    </div>`;
  }

  /** Listeners get N in plain digits, so while the field is refused they get the one before. */
  #noteN() {
    this.#lastValidN = String(this.#store.position.value ?? this.#lastValidN);
  }

  #announce() {
    this.#noteN();
    const { options, step } = this.#store;
    /** @type {ChangeDetail} */
    const detail = { n: this.#lastValidN, view: options.view, step };
    this.dispatchEvent(
      new CustomEvent('divisor-game-change', { detail, bubbles: true, composed: true }),
    );
  }
}

/**
 * Text that is no number is kept, so that the error can quote it.
 * @param {string | null} text
 */
function numberOrText(text) {
  return Number.isNaN(Number(text)) ? text : Number(text);
}
