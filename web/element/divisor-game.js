import { LitElement } from 'lit';
import { nextTask } from '../solver/slices.js';
import { wasmObstacle } from '../solver/support.js';
import { tableOf } from '../state/settings.js';
import { snapshotOf } from '../state/snapshot.js';
import { Store } from '../state/store.js';
import { labels, styles, VIEWS } from '../views/all.js';
import { voiceOf } from '../views/voice.js';
import { obstacleNote, widget } from '../views/widget.js';
import { autoplay } from './autoplay.js';
import { keyboard } from './keyboard.js';
import { ruler } from './ruler.js';
import { visibility } from './visibility.js';

/** @import { AsSet, Shared } from '../state/settings.js' */
/** @import { BatchState } from '../views/batch/state/index.js' */
/** @import { AnswerDetail, DoneDetail } from '../state/exercise.js' */

/** @typedef {{ n: string, view: import('../views/all.js').ViewName, step: number }} ChangeDetail */
/** @typedef {AsSet<Shared & import('../views/all.js').ViewSettings>} Settings */
/** @typedef {Omit<Settings, 'labels'> & { labels: import('../views/voice.js').Labels | null }} Properties */

const TABLE = tableOf(VIEWS);
const SETTINGS = Object.entries(TABLE);
/** How many widgets are in a page. */
let connected = 0;

/** The class below gets a property for each setting, which the type checker cannot see. */
const Base = /** @type {Omit<typeof LitElement, ''> & (new () => LitElement & Properties)} */ (
  /** @type {unknown} */ (LitElement)
);

/**
 * Solves and teaches the divisor game.
 *
 * @tagname divisor-game
 * @fires {CustomEvent<ChangeDetail>} divisor-game-change - The reader, or playback, changed something.
 * @fires {CustomEvent<AnswerDetail>} divisor-game-answer - The reader guessed, moved or marked a cell.
 * @fires {CustomEvent<DoneDetail>} divisor-game-done - A guess, a game against the solver or a table has ended.
 * @slot - Shown where scripts or WebAssembly do not run.
 * @csspart tab - One per view, with `data-view`.
 * @csspart input - The field for N.
 * @csspart n-up - Adds one to N.
 * @csspart n-down - Subtracts one from N.
 * @csspart key - The line that explains W and L.
 * @csspart restart - New game, and the button that takes a table back to its start.
 * @csspart verdict - The result, with `data-winner`.
 * @csspart error - Any refusal.
 * @csspart step - One per move, with `data-quality`.
 * @csspart previous - Steps back.
 * @csspart next - Steps forward.
 * @csspart play-pause - Starts and stops playback.
 * @csspart choice - One per move that is drawn from N, with `data-subtract` and `data-wins`.
 * @csspart position - One per number in a picture, with `data-n` and `data-wins`.
 * @csspart guess - One per player to guess, with `data-player`.
 * @csspart copy-text - A text that the browser refused to copy, selected.
 * @cssprop --divisor-game-player-1 - The first player's colour. If it is set, the controls take it too.
 * @cssprop --divisor-game-player-2 - The second player's colour.
 * @cssprop --divisor-game-win - The colour of W, a number that wins for whoever faces it.
 * @cssprop --divisor-game-loss - The colour of L, a number that loses.
 * @cssprop --divisor-game-error - The colour of refusals and blunders.
 * @cssprop --divisor-game-radius - The controls' corner radius.
 * @cssprop --divisor-game-font-size - The size of the text, and so of the pictures.
 */
export class DivisorGameElement extends Base {
  /** The English text of every label. */
  static labels = labels;

  /** What is known of each property and its attribute. */
  static settings = TABLE;

  /** The pieces of each view, which `show` can name. */
  static pieces = Object.fromEntries(
    Object.entries(VIEWS).map(([name, { pieces }]) => [name, pieces]),
  );

  /** @internal For the Embed dialog: the pieces of each view that it may keep out of sight. */
  static lesserPieces = Object.fromEntries(
    Object.entries(VIEWS).map(([name, { lesser = [] }]) => [name, lesser]),
  );

  /** @type {import('lit').PropertyDeclarations} */
  static properties = Object.fromEntries(
    SETTINGS.map(([key, { attribute, flag, converter }]) => [
      key,
      { attribute, converter, type: flag ? Boolean : String, noAccessor: true },
    ]),
  );

  static {
    for (const [key] of SETTINGS) {
      Object.defineProperty(DivisorGameElement.prototype, key, {
        configurable: true,
        /** @this {DivisorGameElement} */
        get() {
          return this.#store.values.get(key);
        },
        /** @this {DivisorGameElement} @param {unknown} value */
        set(value) {
          this.#store.give(key, value);
          this.requestUpdate();
        },
      });
    }
  }

  #store = new Store(TABLE, VIEWS, {
    redraw: () => this.requestUpdate(),
    onChange: () => this.#announceChange(),
    onAnswer: (detail) => this.#announce('divisor-game-answer', detail),
    onDone: (detail) => this.#announce('divisor-game-done', detail),
    onOpen: () => this.#bringIntoSight(),
  });
  #lastValidN = TABLE.n.initial;

  constructor() {
    super();
    this.addController(keyboard(this));
    this.addController(autoplay(this, this.#store));
    this.addController(ruler(this, this.#store));
    this.addController(visibility(this, this.#store));
  }

  /**
   * The attributes that give a new widget what this one shows. A flag is `true`.
   * @param {readonly string[]} [views] Keeps only these views, and what they use.
   */
  snapshot(views) {
    return snapshotOf(this.#store, views);
  }

  /** The view on screen, and those on offer. */
  get shown() {
    const { view, views } = this.#store.values;
    return { view, views };
  }

  /**
   * The game on screen: N in plain digits, its number of steps, and how long playback shows this one.
   * `n` is `null` if it is refused or the view has none. `stepMs` is 0 if there is nothing to play.
   */
  get game() {
    if (wasmObstacle()) return { n: null, steps: 0, stepMs: 0 };
    const { view, n, lastStep, playback } = this.#store;
    return {
      n: view.settings.n && n ? String(n) : null,
      steps: lastStep,
      stepMs: playback.possible ? playback.stepMs : 0,
    };
  }

  /**
   * The earlier texts that Restore offers, by the attribute that held them. A new text from the host
   * empties its list, so set this after the texts.
   * @returns {Record<string, Record<string, string>[]>}
   */
  get restorable() {
    return this.#cases.restorable;
  }

  set restorable(restorable) {
    this.#cases.restorable = restorable;
    this.requestUpdate();
  }

  /**
   * Treats the present `firstNumber` as the reader's choice, so that it lasts only as long as the text.
   * @param {string} authors What the next text is read as, or `''` to have that detected.
   * @internal For the pages, whose addresses hold the reader's choices.
   */
  handOverFirstNumber(authors) {
    this.#store.handOver('firstNumber', authors);
  }

  /** @internal For the Embed dialog, whose GIF has the speed that the author chose. */
  get speed() {
    return this.#store.playback.speed;
  }

  set speed(speed) {
    this.#store.playback.setSpeed(speed);
  }

  /** Starts playback, as Run does. */
  play() {
    if (!this.isConnected || wasmObstacle()) return;
    // Properties that were set just before would otherwise stop it again.
    this.#store.settle();
    if (!this.#store.playback.playing) this.#store.playback.play();
  }

  /** Stops playback. */
  pause() {
    this.#store.playback.pause();
  }

  connectedCallback() {
    super.connectedCallback();
    connected++;
    adoptStyles(/** @type {ShadowRoot} */ (this.renderRoot));
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    connected--;
    this.#store.stop();
  }

  /** @protected */
  async scheduleUpdate() {
    // An article's figures all appear in one task. Drawing them all in it would stall the page.
    if (!this.hasUpdated && connected > 1) await nextTask();
    super.scheduleUpdate();
  }

  /** @protected */
  shouldUpdate() {
    // Drawing a removed widget would start its work again.
    return this.isConnected;
  }

  /** @protected */
  willUpdate() {
    if (!wasmObstacle()) this.#store.settle();
  }

  /** @protected @returns {unknown} */
  render() {
    const { options } = this.#store;
    const say = voiceOf(options.labels, options.players);
    const obstacle = wasmObstacle();
    if (obstacle) return obstacleNote(say, obstacle);
    this.#noteN();
    return widget(this.#store, say);
  }

  /** @protected @returns {Promise<boolean>} */
  async getUpdateComplete() {
    const settled = await super.getUpdateComplete();
    const { pending } = this.#store.state;
    if (settled && !pending) return true;
    await pending;
    return this.getUpdateComplete();
  }

  get #cases() {
    return /** @type {BatchState} */ (this.#store.states.batch);
  }

  /** Listeners get N in plain digits, so while the field is refused they get the one before. */
  #noteN() {
    this.#lastValidN = String(this.#store.n ?? this.#lastValidN);
  }

  #announceChange() {
    this.#noteN();
    const { values, step } = this.#store;
    this.#announce('divisor-game-change', { n: this.#lastValidN, view: values.view, step });
  }

  /** @param {string} type @param {object} detail */
  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** The page moves no further than it must, and the top of the widget counts most. */
  async #bringIntoSight() {
    await this.updateComplete;
    for (const id of ['controls', 'top']) {
      this.shadowRoot?.getElementById(id)?.scrollIntoView({ block: 'nearest' });
    }
  }
}

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * A constructed sheet belongs to one document, and the element may move.
 * @param {ShadowRoot} root
 */
function adoptStyles(root) {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(ownerDocument, sheet);
  }
  root.adoptedStyleSheets = [...new Set([sheet, ...root.adoptedStyleSheets])];
}
