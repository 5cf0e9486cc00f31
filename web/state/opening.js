// The first moves of a game, which the views that show a game share.
import { solveBatch } from '../solver/batch.js';
import { refusal } from '../solver/error.js';
import { excerpt } from '../solver/phrase.js';
import { attempt } from './attempt.js';
import { moveList } from './kinds.js';

export const opening = {
  ...moveList,
  initial: '',
  about: 'The first moves of the game, such as `3 1 1`.',
};

/** The messages of these errors suit a move too. The parser's other messages speak of cases and columns. */
const FAULTS_OF_A_NUMBER = ['not-whole', 'out-of-range', 'rounded'];

/**
 * @param {string | null} text
 * @returns {bigint[]}
 */
export function readMoves(text) {
  if (!text?.trim()) return [];
  const { value, error } = attempt(() => solveBatch(text, { firstNumber: 'case' }));
  if (error && FAULTS_OF_A_NUMBER.includes(error.code)) throw error;
  // A batch may have titles and columns that are skipped. Moves may not.
  const skipped = value?.reading.find(({ role }) => !['cases', 'blank'].includes(role));
  if (value && !skipped) return [...value.values];
  const badLine = text.split('\n')[(skipped?.from ?? 1) - 1] ?? text;
  const refused = refusal('not-a-number.moves', {
    text: error?.problems[0]?.text ?? excerpt(badLine),
  });
  if (error) refused.code = error.code;
  throw refused;
}
