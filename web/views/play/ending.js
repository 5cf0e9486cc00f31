// The end of a game in Play: who won, why, and what to do next.
import { chooseMove, winner as winnerFrom } from '../../solver/position.js';
import { arrowKeys } from '../templates/arrows.js';
import { button } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { buttonRows } from './chooser.js';
import { fatalMove } from './game.js';

/** @import { Game } from './game.js' */
/** @import { PlayState } from './state.js' */
/** @import { Say } from '../voice.js' */

/**
 * The card that says who has won. It is drawn where the number was.
 * @param {Say} say
 * @param {Game} game
 * @param {1 | 2} winner
 */
export function endingCard(say, { solver, toMove }, winner) {
  const nameOf = say.namesAgainst(solver);
  let title = say('play.winner', { player: nameOf(winner) });
  let reason = say('play.faces', { player: nameOf(toMove) });
  let style = `p${winner}`;
  if (solver) style = winner === solver ? 'loss' : 'win';
  if (solver && !say.named) {
    title = say(winner === solver ? 'play.lost' : 'play.won');
    if (winner === solver) reason = say('play.you-face');
  }
  return html`<div id="faced" class="result">
    <p part="verdict" class=${style} data-winner=${winner}><b>${title}</b> <span>${reason}</span></p>
  </div>`;
}

/**
 * The move that lost the game, if grades are shown.
 * @param {PlayState} state
 * @param {Game} game
 */
const namedMistake = ({ graded, store }, game) =>
  graded && store.shows('caption') ? fatalMove(game) : undefined;

/**
 * Whether the ending may speak of the game as a whole, as the marked lanes do.
 * @param {PlayState} state
 */
const mayExplain = ({ graded, marked, store }) => graded && marked && store.shows('lanes');

/**
 * Whether the reader lost, and never had a good move.
 * @param {PlayState} state
 * @param {Game} game
 */
function wasHopeless(state, game) {
  const { solver, winner, skipped, moves, steps } = game;
  const isLoss = solver && winner === solver && moves.length > 0;
  const hadWin = steps.some(({ player, from }) => player !== solver && winnerFrom(from) === 1);
  return isLoss && !skipped && !hadWin && mayExplain(state);
}

/**
 * What the caption says of a finished game, or `''`.
 * @param {PlayState} state
 * @param {Say} say
 * @param {Game} game
 */
export function moral(state, say, game) {
  const { solver, winner } = game;
  if (!winner) return '';
  const why = explanation(state, say, game);
  if (why || state.store.shows('verdict')) return why;
  return say('step.end', { player: say.namesAgainst(solver)(winner) });
}

/**
 * Why a game against the solver ended as it did, or `''`.
 * @param {PlayState} state
 * @param {Say} say
 * @param {Game} game
 */
function explanation(state, say, game) {
  const { solver, winner, steps, skipped, toMove } = game;
  if (!solver || !winner) return '';
  const nameOf = say.namesAgainst(solver);
  const { step } = namedMistake(state, game) ?? {};
  if (step) {
    const { from, subtract } = step;
    const move = say(say.named ? 'play.mistake-of' : 'play.mistake', {
      player: nameOf(toMove),
      from,
      subtract,
    });
    const better = say('play.better', { best: chooseMove(from) });
    return html`<span part="grades"><span class="line">${move}</span> <span class="line">${better}</span></span>`;
  }
  if (wasHopeless(state, game)) return html`<span part="grades">${say('play.hopeless')}</span>`;

  const own = steps.filter(({ player }) => player !== solver);
  const isFlawless = !skipped && own.length > 0 && own.every(({ to }) => winnerFrom(to) === 2);
  if (!isFlawless || !mayExplain(state)) return '';
  return html`<span part="grades">${say('play.flawless', { player: nameOf(winner) })}</span>`;
}

/** @param {PlayState} state @param {Say} say @param {Game} game */
function mainButton(state, say, game) {
  const mistake = namedMistake(state, game);
  if (mistake) {
    const label = say('play.retry', { n: mistake.step.from });
    return button(label, () => state.undo(game, mistake.index), 'primary');
  }
  if (wasHopeless(state, game) && state.store.shows('options')) {
    const other = game.solver === 2 ? 'solver-first' : 'solver';
    return button(say(`play.seat.${other}`), () => state.restart(other), 'primary');
  }
  return game.undoable ? button(say('play.again'), () => state.restart(), 'primary') : '';
}

/**
 * The buttons after a game. They fill the space of the moves, so that nothing below them shifts.
 * @param {PlayState} state
 * @param {Say} say
 * @param {bigint} n
 * @param {Game} game
 */
export function endingButtons(state, say, n, game) {
  if (game.moves.length === 0) return '';
  const { style, rows } = buttonRows(state, n);
  const replay = state.store.offers('trace')
    ? button(say('play.replay'), () => state.replay(game))
    : '';
  // A button that starts the game again hands the focus to its first move.
  return html`<div part="controls" class="chooser idle screen ${style}" role="group" tabindex="-1"
    aria-labelledby="faced" data-heirs="[part=move]" .style=${`--_dg-rows:${rows}`} @keydown=${arrowKeys}>
    ${mainButton(state, say, game)} ${replay}
  </div>`;
}
