// A game that the reader plays. It is worked out from N, the moves and the opponent.
import { chooseMove } from '../../solver/position.js';
import { gradeOpening, playerOfMove } from '../../solver/trace.js';
import { attempt } from '../../state/attempt.js';
import { readMoves } from '../../state/opening.js';

/** @typedef {keyof typeof SOLVER_PLAYS} Opponent */
/**
 * @typedef {object} Game
 * @property {1 | 2 | null} solver The player whose moves the solver makes.
 * @property {bigint[]} moves
 * @property {import('../../solver/trace.js').Step[]} steps The last ones, graded.
 * @property {number} skipped How many moves come before `steps`; an even number.
 * @property {bigint} position
 * @property {1 | 2} toMove
 * @property {1 | 2 | null} winner Once the game is over.
 * @property {number} lastTurn The index of the reader's last move, or -1.
 * @property {number} [fixed] How many of the moves are the opening's.
 * @property {boolean} [undoable] Whether the reader has made a move that is not the opening's.
 */

const SOLVER_PLAYS = /** @type {const} */ ({ solver: 2, 'solver-first': 1, person: null });
export const OPPONENTS = /** @type {Opponent[]} */ (Object.keys(SOLVER_PLAYS));

/**
 * The game that the settings describe.
 * @param {bigint} n
 * @param {string} opening The author's first moves. They are ignored if they finish the game.
 * @param {string | null} moves
 * @param {Opponent} opponent
 * @returns {Game}
 */
export function gameOf(n, opening, moves, opponent) {
  const read = attempt(() => readMoves(opening));
  if (read.error && moves === null) throw read.error;
  const first = read.value ?? [];
  const isWhole = attempt(() => gradeOpening(n, first)).value?.position === 1n;
  const given = isWhole ? [] : first;
  const game = gameAfter(n, moves === null ? given : readMoves(moves), opponent);
  const fixed = given.every((move, index) => move === game.moves[index]) ? given.length : 0;
  return { ...game, fixed, undoable: game.lastTurn >= fixed };
}

/**
 * The game after these moves, and after the solver's reply if one is due.
 * @param {bigint} n
 * @param {bigint[]} moves
 * @param {Opponent} opponent
 * @returns {Game}
 */
export function gameAfter(n, moves, opponent) {
  const solver = SOLVER_PLAYS[opponent];
  const { steps, position, winner } = gradeOpening(n, moves);
  const toMove = playerOfMove(moves.length);
  const over = position === 1n;
  if (!over && toMove === solver) return gameAfter(n, [...moves, chooseMove(position)], opponent);

  // The solver records only so many steps, and a player needs the newest.
  const skipped = 2 * Math.ceil((moves.length - steps.length) / 2);
  const kept = moves.slice(skipped);
  const start = kept.reduce((from, subtract) => from + subtract, position);
  return {
    solver,
    moves,
    steps: skipped ? gradeOpening(start, kept).steps : steps,
    skipped,
    position,
    toMove,
    winner: over ? winner : null,
    lastTurn: moves.findLastIndex((_, index) => playerOfMove(index) !== solver),
  };
}

/**
 * The game as it stood before its last move.
 * @param {Game} game
 * @returns {Game}
 */
export function beforeLastMove(game) {
  const { from, player } = game.steps[game.steps.length - 1];
  const moves = game.moves.slice(0, -1);
  const steps = game.steps.slice(0, -1);
  return { ...game, moves, steps, position: from, toMove: player, winner: null };
}

/**
 * The last of the reader's own moves that gave a win to the solver, and its index among the moves.
 * @param {Game} game
 */
export function fatalMove({ steps, skipped, solver, winner, fixed = 0 }) {
  if (!solver || winner !== solver) return undefined;
  const at = steps.findLastIndex(
    ({ player, quality }) => player !== solver && quality === 'blunder',
  );
  const index = skipped + at;
  return at >= 0 && index >= fixed ? { step: steps[at], index } : undefined;
}
