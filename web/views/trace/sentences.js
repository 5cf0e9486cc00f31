// What the trace says: of the whole game, of each step, and at the end.
import { winner as winnerFrom } from '../../solver/position.js';
import { isLong } from '../figures/position.js';
import { caption, longest, stressing, verdict } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { gradeOf, longestGrade, moveSentence } from '../templates/steps.js';

/** @import { Step, Trace } from '../../solver/trace.js' */
/** @import { NameOf } from '../templates/steps.js' */
/** @import { TraceState } from './state.js' */
/** @import { LabelKey, Say } from '../voice.js' */
/** @typedef {Record<'good' | 'blunder' | 'forced', LabelKey>} Sentences */

/**
 * The sentences for a good move, a blunder and a move from an L. Without the lanes they do not
 * speak of even and odd, so that an author can leave the pattern for the reader to find.
 * @type {Record<'made' | 'pictured', Record<'long' | 'parity' | 'secret', Sentences>>}
 */
const SENTENCES = {
  made: {
    long: { good: 'step.brief', blunder: 'step.brief', forced: 'step.brief' },
    parity: { good: 'step.to-odd', blunder: 'step.to-even', forced: 'step.from-odd' },
    secret: { good: 'step.took', blunder: 'step.took', forced: 'step.took' },
  },
  pictured: {
    long: { good: 'turn.odd', blunder: 'turn.even', forced: 'turn.from-odd' },
    parity: { good: 'turn.to-odd', blunder: 'turn.to-even', forced: 'turn.from-odd' },
    secret: { good: 'turn.good', blunder: 'turn.bad', forced: 'turn.forced' },
  },
};

const MOST_LISTED_MOVES = 12;

/** @param {Step} step */
function kindOf({ from, quality }) {
  if (winnerFrom(from) === 2) return 'forced';
  return quality === 'blunder' ? 'blunder' : 'good';
}

/** @param {Step} step */
export const fallsShort = ({ quality }) => quality === 'inferior' || quality === 'blunder';

/** @param {TraceState} state @param {Say} say @param {bigint} n @param {Trace} game */
export function headline(
  { store: { replayedAgainst: solver } },
  say,
  n,
  { steps, winner, omitted },
) {
  const values = {
    n,
    player: say.namesAgainst(solver)(winner),
    count: BigInt(steps.length) + omitted,
  };
  // After a blunder, the winner of this game need not be the one who wins from N.
  const isOneGame = solver || steps.some(({ quality }) => quality === 'blunder');
  const fromN = isLong(n) ? 'trace.verdict' : 'trace.verdict-from';
  const key = isOneGame ? 'trace.replayed' : fromN;
  return html`<p class="headline">${verdict(winner, say(key, values))}</p>`;
}

/**
 * Beside the choices, it speaks of the turn that they picture. Otherwise it tells the move just made.
 * @param {TraceState} state
 * @param {Say} say
 * @param {bigint} n
 * @param {Trace} game
 */
export function sentence({ store }, say, n, { steps, winner, omitted }) {
  const solver = store.replayedAgainst;
  const nameOf = say.namesAgainst(solver);
  const fanned = store.shows('choices');
  const withParity = fanned && isLong(n) ? 'long' : 'parity';
  const detail = store.shows('lanes') ? withParity : 'secret';
  // A replay is in the past tense, which suits "You" as well as any name.
  const keys = SENTENCES[fanned && !solver ? 'pictured' : 'made'][detail];
  const graded = store.shows('grades') && steps.some(fallsShort);

  const isOver = store.step === steps.length && !omitted;
  /** @type {Step | undefined} */
  const step = steps[store.step - (fanned ? 0 : 1)];
  const start = say(solver ? 'step.started' : 'step.start', { player: nameOf(1), n });
  const end = say('step.end', { player: nameOf(winner) });
  /** @param {Step} step */
  const tell = (step) => {
    const key = keys[kindOf(step)];
    return html`${moveSentence(say, key, step, nameOf)} ${graded ? gradeOf(say, step) : ''}`;
  };
  const ending = html`<span class=${fanned ? `mark p${winner}` : ''}>${stressing(end, nameOf(winner))}</span>`;

  /** @param {bigint} n */
  const longestFrom = (n) => {
    const values = { player: longest(nameOf(1), nameOf(2)), from: n, subtract: n / 2n, to: n };
    return longest(...Object.values(keys).map((key) => say(key, values)));
  };
  const room = longest(
    `${longestFrom(n)} ${graded ? longestGrade(say, n) : ''}`,
    fanned ? end : `${longestFrom(2n)} ${end}`,
    fanned ? '' : start,
  );
  if (isOver) return caption(html`${step ? tell(step) : ''} ${ending}`, room);
  if (step) return caption(tell(step), room);
  // Beside the choices, only a game that is cut short runs out of moves to picture.
  return caption(fanned ? say('turn.unshown') : start, room);
}

/**
 * The game's lesson: since the last blunder, its winner has faced only even numbers.
 * @param {Say} say
 * @param {Trace} game
 * @param {NameOf} nameOf
 */
export function lesson(say, { steps, winner }, nameOf) {
  if (steps.length === 0) return '';
  const since = steps.findLastIndex(({ quality }) => quality === 'blunder') + 1;
  const faced = [...steps.slice(since).map(({ from }) => from), 1n];
  const isListed = faced.length <= MOST_LISTED_MOVES + 1 && faced[0] < 1000n;
  /** @param {1 | 2} player @param {'even' | 'odd'} kind */
  const line = (player, kind) => {
    const own = isListed ? faced.filter((n) => (winnerFrom(n) === 1) === (kind === 'even')) : [];
    const numbers = own.length > 1 ? own.join(', ') : '';
    const text = say(numbers ? `end.${kind}-list` : `end.${kind}`, {
      player: nameOf(player),
      numbers,
    });
    return html`<p>${stressing(text, numbers, `letter ${kind === 'even' ? 'win' : 'loss'}`)}</p>`;
  };
  return html`<div class="ending">
    ${since ? html`<p class="quiet">${say('end.since', { index: since + 1 })}</p>` : ''}
    ${line(winner, 'even')} ${line(winner === 1 ? 2 : 1, 'odd')}
  </div>`;
}
