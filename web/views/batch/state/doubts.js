// The lines of the cases that the reader may have to correct, though the solver could read them.
import { solveBatch } from '../../../solver/batch.js';
import { isAboutLine } from '../../../solver/doubts.js';
import { attempt } from '../../../state/attempt.js';
import { mended } from './mending.js';

/** @import { Batch, Notice } from '../../../solver/batch.js' */
/** @import { Lines } from './lines.js' */

/**
 * A copy of a notice, with the indexes at which its line starts and ends.
 * @param {Notice} notice
 * @param {Lines} lines
 */
export function withStretch(notice, lines) {
  // These two are not enumerable, so the spread would leave them out.
  const { line, phrase } = notice;
  const start = lines.start(line);
  return { ...notice, phrase, line, column: 1, start, end: lines.end(start, Infinity) };
}

/**
 * The lines that are empty or split, in the order of the text.
 * @param {Batch} batch
 * @param {Lines} lines
 */
export function doubtedLines({ notices }, lines) {
  const doubts = notices.filter(isAboutLine).map((doubt) => withStretch(doubt, lines));
  return doubts.sort((a, b) => a.line - b.line);
}

/**
 * The empty or split lines of a column whose T does not match. Such a line is a likelier cause than
 * a wrong T.
 * @param {Lines} lines
 */
export function linesBehindMismatch(lines) {
  const { value: batch } = attempt(() => solveBatch(lines.text, { firstNumber: 'case' }));
  const isColumn = batch && batch.values.length < 2 * lines.count;
  return isColumn ? doubtedLines(batch, lines) : [];
}

/**
 * Whether a refused text would start with its count T, if each of these stretches were one case.
 * @param {string} text
 * @param {{ start: number, end: number }[]} stretches
 */
export function wouldBeCounted(text, stretches) {
  const edits = stretches.map(({ start, end }) => ({ start, end, typed: '1' }));
  const { value: batch } = attempt(() => solveBatch(mended(text, edits)));
  return Boolean(batch && batch.declaredCount === batch.values.length);
}
