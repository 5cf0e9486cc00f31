import { POSITIONS_PER_CALL, perfectGame } from '../../solver/exact.js';
import { STYLES } from '../../solver/options.js';
import { analyzePart, chooseMove } from '../../solver/position.js';
import { gradeOpening, trace } from '../../solver/trace.js';
import { remembered } from '../../state/attempt.js';
import { Job } from '../../state/job.js';
import { flag, oneOf } from '../../state/kinds.js';
import { opening, readMoves } from '../../state/opening.js';
import { ONE_NUMBER, step } from '../../state/settings.js';
import { ViewState } from '../../state/view-state.js';

/** @import { Trace } from '../../solver/trace.js' */

export const settings = {
  ...ONE_NUMBER,
  strategy: { ...oneOf(STYLES), about: 'How the trace plays.' },
  opening,
  step,
  autoplay: { ...flag, about: 'Starts the trace once it is in view.' },
};

/**
 * The game on screen: the solver's own, or the perfect one if the reader had that computed.
 * @extends {ViewState<typeof settings>}
 */
export class TraceState extends ViewState {
  /** @type {{ subject: string, job: Job<Trace> } | undefined} */
  #own;
  /** @type {{ n: bigint, opening: bigint[], job: Job<Trace> } | undefined} */
  #perfect;
  /** @type {{ n: bigint | undefined, opening: string | null } | undefined} */
  #setAside;
  /** Whether the step on screen was reached by one move forward. */
  arrived = false;
  #step = NaN;
  #opening = remembered(readMoves);

  get opening() {
    return this.#opening(this.options.opening);
  }

  /** The work on the perfect game from N and the opening, if the reader has asked for it. */
  get perfect() {
    return this.#perfect && this.#perfectAfter(this.opening.value);
  }

  /** The game, or why there is none. Nothing while it is being worked out. */
  get game() {
    if (this.opening.error) return this.opening;
    const perfect = this.#perfectGame;
    return perfect ? { value: perfect } : this.#own?.job.result;
  }

  get progress() {
    return this.#own?.job.progress;
  }

  get pending() {
    return this.#own?.job.running ? this.#own.job.ended : undefined;
  }

  get lastStep() {
    return this.game?.value?.steps.length ?? 0;
  }

  get stepMs() {
    return 3500;
  }

  get #perfectGame() {
    return this.options.strategy === 'optimal' ? this.perfect?.result?.value : undefined;
  }

  /**
   * The work on the perfect game that starts with these moves. They may follow it further than
   * the opening that it was computed from.
   * @param {bigint[] | undefined} moves
   */
  #perfectAfter(moves) {
    if (!moves || !this.#perfect || this.#perfect.n !== this.store.n) return undefined;
    const { opening, job } = this.#perfect;
    const game = job.result?.value?.steps.map(({ subtract }) => subtract) ?? opening;
    const follows = moves.length >= opening.length && moves.every((move, at) => move === game[at]);
    return follows ? job : undefined;
  }

  follow() {
    const step = this.#own?.subject === this.store.values.subject ? this.options.step : NaN;
    if (step !== this.#step) this.arrived = step === this.#step + 1;
    this.#step = this.options.step;
    this.#followGame();
    this.store.perfectSteps = this.#perfectAfter([])?.result?.value?.steps;
  }

  /** The perfect game goes on being computed in other views. The solver's own is given up. */
  #followGame() {
    if (!this.perfect) this.#perfect?.job.cancel();
    const { n, state, concealed, values, redraw } = this.store;
    const isUpToDate = state === this ? this.#own?.subject === values.subject : !this.pending;
    if (isUpToDate) return;
    this.#dropOwn();
    const moves = this.opening.value;
    if (state !== this || !n || !moves || concealed) return;
    const job = new Job(solverGame(n, moves, this.options.strategy), redraw);
    this.#own = { subject: values.subject, job };
  }

  stop() {
    this.#perfect?.job.cancel();
    if (this.pending) this.#dropOwn();
  }

  /** A new widget has not computed the perfect game, so it is given the moves. */
  snapshot() {
    const moves = this.#perfectGame?.steps.map(({ subtract }) => subtract);
    if (!moves || moves.length === this.opening.value?.length) return {};
    // These moves overwrite `opening`, so the opening that Play starts from is kept in `moves`.
    const { values } = this.store;
    return { opening: moves.join(' '), moves: values.raw('moves') ?? values.raw('opening') };
  }

  /**
   * Given moves that make up a whole game leave a strategy nothing to play. So they are set aside
   * until the reader changes the strategy back.
   * @param {import('../../solver/options.js').Style} strategy
   */
  chooseStrategy(strategy) {
    const { n } = this.store;
    const aside = this.#setAside;
    const game = this.game?.value;
    const isAllGiven = !game?.omitted && game?.steps.length === this.opening.value?.length;
    this.#setAside = undefined;
    if (isAllGiven) {
      this.#setAside = { n, opening: this.options.opening };
      this.change({ strategy, opening: '' });
    } else if (aside && aside.n === n && !this.options.opening) {
      this.change({ strategy, opening: aside.opening });
    } else {
      this.change({ strategy });
    }
  }

  /** Starts computing the perfect game, or cancels that. @param {bigint} n */
  async togglePerfect(n) {
    const { perfect, store } = this;
    store.redraw();
    if (perfect?.running) return perfect.cancel();
    const opening = this.opening.value ?? [];
    const job = new Job(perfectGame(n, { opening }), store.redraw);
    this.#perfect = { n, opening, job };
    await job.ended;
    // No setting has changed, but the page's link must now hold the perfect game's moves.
    if (job.result?.value) this.change({});
  }

  #dropOwn() {
    this.#own?.job.cancel();
    this.#own = undefined;
  }
}

/**
 * Gives what `trace` gives, in small calls: from a large N it takes longer than a page may stall.
 * @param {bigint} n
 * @param {bigint[]} opening
 * @param {import('../../solver/options.js').Style} style
 * @returns {import('../../solver/slices.js').Work<import('../../solver/trace.js').Trace>}
 */
function* solverGame(n, opening, style) {
  // Asking for a length fills the table that far. Above the table there is none.
  const stride = BigInt(POSITIONS_PER_CALL);
  let filled = stride;
  for (; filled < n && analyzePart(filled, 0, 0).length !== null; filled += stride) yield 0;
  const moves = [...opening];
  let { position } = gradeOpening(n, opening);
  while (style === 'optimal' && position > filled) {
    const subtract = chooseMove(position);
    moves.push(subtract);
    position -= subtract;
    yield 1 - Math.log(Number(position)) / Math.log(Number(n));
  }
  return trace(n, { opening: moves, style });
}
