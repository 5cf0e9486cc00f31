// Which of the solver's notices mean that the answers may not line up with the reader's cases.
import { solveBatch } from '../../../solver/batch.js';
import { attempt } from '../../../state/attempt.js';
import { caseNear } from './lines.js';
import { mended } from './mending.js';

/** @import { Batch, Notice } from '../../../solver/batch.js' */

/** Whether a notice is a doubt that one line's correction would settle. @param {Notice} notice */
const isAboutLine = ({ code }) => ['blank-skipped', 'line-split'].includes(code);

/**
 * @param {Batch} batch
 * @param {Notice} notice
 */
export function isDoubt({ values, lines, reading }, notice) {
  const { line } = notice;
  switch (notice.code) {
    case 'count-differs': {
      const following = Number(notice.phrase.values.count);
      return Math.abs(Number(values[caseNear(lines, line)]) - following) <= following / 10;
    }
    // The notice is at the last title. If that has another right above it, it may be a bad case.
    case 'title-skipped': {
      const first = caseNear(lines, line);
      const overColumn = lines[first] === line + 1 && lines[first + 1] !== line + 1;
      return overColumn && reading.some(({ from, to }) => from < line && to === line);
    }
    default:
      return notice.code === 'count-not-alone' || isAboutLine(notice);
  }
}

/**
 * Those doubts, each at the line that it names, in the order of the text.
 * @param {Batch} batch
 * @param {import('./lines.js').Lines} lines
 */
export function doubtedLines({ notices }, lines) {
  const doubts = notices.filter(isAboutLine).map((doubt) => {
    const line = Number(doubt.phrase.values.count);
    const start = lines.start(line);
    return { ...doubt, line, column: 1, start, end: lines.end(start, Infinity) };
  });
  return doubts.sort((a, b) => a.line - b.line);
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
