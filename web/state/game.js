// A game that the reader plays. It is nothing but N and its moves, so undo and links come free.
import { chooseMove } from '../solver/position.js';
import { gradeOpening, playerOfMove } from '../solver/trace.js';

/** @typedef {import('./settings.js').Opponent} Opponent */
/** @typedef {ReturnType<typeof gameOf>} Game */

/** @type {Record<Opponent, 1 | 2 | null>} */
const SOLVER_PLAYS = { solver: 2, 'solver-first': 1, person: null };

/**
 * The game after these moves, and after the solver's reply if one is due.
 * @param {bigint} n
 * @param {bigint[]} given
 * @param {Opponent} opponent
 */
export function gameOf(n, given, opponent) {
  const solver = SOLVER_PLAYS[opponent];
  const reached = gradeOpening(n, given).steps.at(-1)?.to ?? n;
  const replyDue = reached > 1n && playerOfMove(given.length) === solver;
  const moves = replyDue ? [...given, chooseMove(reached)] : given;
  const { steps, winner } = gradeOpening(n, moves);
  const position = steps.at(-1)?.to ?? n;
  return {
    solver,
    moves,
    steps,
    position,
    toMove: playerOfMove(moves.length),
    winner: position === 1n ? winner : null,
    /** The index of the reader's last move, or -1. */
    lastTurn: steps.findLastIndex((step) => step.player !== solver),
  };
}
