import { parseNumber } from '../../solver/numbers.js';
import { outerMoves } from '../../solver/position.js';
import { attempt, remembered } from '../../state/attempt.js';
import { asText, moveList, oneOf } from '../../state/kinds.js';
import { opening } from '../../state/opening.js';
import { ONE_NUMBER } from '../../state/settings.js';
import { ViewState } from '../../state/view-state.js';
import { fatalMove, gameAfter, gameOf, OPPONENTS } from './game.js';

/** @import { Game, Opponent } from './game.js' */

/**
 * @typedef {object} Scratch
 * @property {bigint} preview The move under the pointer or focus.
 * @property {boolean} allMoves Whether the moves that do not fit are uncovered.
 * @property {'coming' | 'shown'} reply The solver's reply to a live move. While it is coming, it is
 *   in the game but not yet drawn.
 * @property {Opponent} nextOpponent One that the reader has chosen, and not yet confirmed.
 * @property {string} typedMove
 * @property {import('../../solver/error.js').DivisorGameError} moveError
 */

export const settings = {
  ...ONE_NUMBER,
  opponent: { ...oneOf(OPPONENTS), about: 'Whom the reader plays.' },
  opening,
  moves: {
    ...moveList,
    initial: null,
    verbatim: true,
    about: 'The game of the play view; until there is one, the opening.',
  },
};

const MOST_BUTTONS = 128;
/** How long the solver's turn stands on the board. */
const REPLY_MS = 1200;

/** @extends {ViewState<typeof settings, Scratch>} */
export class PlayState extends ViewState {
  offer = remembered((/** @type {bigint} */ n) => outerMoves(n, MOST_BUTTONS / 2));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #replyTimer;
  #game = remembered(gameOf);

  /** @param {bigint} n */
  game(n) {
    const { opening, moves, opponent } = this.options;
    // During a replay, `opening` holds the reader's game in place of the author's moves.
    const authors = opening && moves !== null ? this.store.values.slot('opening').given : opening;
    return this.#game(n, asText(/** @type {string} */ (authors ?? '')), moves, opponent);
  }

  get #current() {
    return this.store.n ? this.game(this.store.n).value : undefined;
  }

  follow() {
    const { opening, moves } = this.options;
    const game = opening && opening === moves ? this.#current : undefined;
    this.store.replayedAgainst = game?.winner ? game.solver : null;
  }

  get lastStep() {
    return this.#current?.moves.length ?? 0;
  }

  /** Play does not show who should win, unless the game is over before the reader has moved. */
  get isSafe() {
    const game = this.#current;
    return !game?.winner || (game.lastTurn >= 0 && this.options.moves !== null);
  }

  /** Whether the moves' quality is shown. */
  get graded() {
    const { store } = this;
    return store.shows('grades') && (!store.concealed || store.exercise.hint);
  }

  /** Whether the numbers show W and L. They do once the game is over, unless N is still to be guessed. */
  get marked() {
    return Boolean(this.#current?.winner) && !this.store.concealed;
  }

  get isReplying() {
    return this.scratch.reply === 'coming';
  }

  /** The remark on a blunder names the winning move, and a finished game's lanes have W and L. */
  get givesAway() {
    const { store } = this;
    const game = this.#current;
    if (!game || !this.isSafe) return super.givesAway;
    const justBlundered =
      game.undoable && game.steps[game.lastTurn - game.skipped].quality === 'blunder';
    const namesBlunder =
      this.graded && store.shows('caption') && (justBlundered || fatalMove(game));
    return Boolean(namesBlunder) || (this.marked && store.shows('lanes'));
  }

  stop() {
    clearTimeout(this.#replyTimer);
    this.scratch.reply = undefined;
  }

  /** @param {bigint} n @param {Game} game @param {bigint | string} move */
  take(n, { moves: played }, move) {
    const next = attempt(() => gameAfter(n, [...played, parseNumber(move)], this.options.opponent));
    if (next.error) return this.note({ moveError: next.error });
    const { moves, steps, skipped } = next.value;
    const { exercise } = this.store;
    this.#changeGame({ moves: moves.join(' ') });
    if (moves.length > played.length + 1) this.#drawReplyLater();
    exercise.move(steps[played.length - skipped], next.value);
  }

  /** Takes back the move with this index, and all after it. @param {Game} game */
  undo({ moves, lastTurn }, index = lastTurn) {
    this.store.exercise.helped = true;
    this.#changeGame({ moves: moves.slice(0, index).join(' ') });
  }

  /** @param {Opponent} opponent */
  restart(opponent = this.options.opponent) {
    this.#changeGame({ opponent, moves: null });
  }

  /**
   * Another opponent means a new game, so during a game the reader must confirm it.
   * @param {Opponent} opponent
   */
  chooseOpponent(opponent) {
    const game = this.#current;
    if (opponent === this.options.opponent) this.note({ nextOpponent: undefined });
    else if (game?.undoable && (!game.winner || this.isReplying))
      this.note({ nextOpponent: opponent });
    else this.restart(opponent);
  }

  /** Opens the game in the trace, as its opening. @param {Game} game */
  replay({ moves }) {
    const played = moves.join(' ');
    this.store.open({ view: 'trace', moves: played, opening: played, step: 0 });
  }

  /**
   * Hides the solver's reply for a moment. Another change to the game clears the scratch, which
   * ends the wait.
   */
  #drawReplyLater() {
    clearTimeout(this.#replyTimer);
    this.note({ reply: 'coming' });
    this.#replyTimer = setTimeout(() => this.isReplying && this.note({ reply: 'shown' }), REPLY_MS);
  }

  /**
   * Changes the game. A replay has copied the old game into `opening`, so that copy is removed
   * first.
   * @param {Parameters<PlayState['change']>[0]} patch
   */
  #changeGame(patch) {
    const { values } = this.store;
    // A link to a replay has the game in `opening` too. That is no author's opening, so it goes.
    const linked = this.#current?.winner && values.slot('opening').given === this.options.moves;
    if (linked) values.choose('opening', '');
    else if (this.options.opening) values.forget('opening');
    this.change(patch);
  }
}
