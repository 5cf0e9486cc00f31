// A doubt is a notice which means that the answers may not line up with the user's cases.

/** @import { Batch, Notice } from './batch.js' */

/**
 * Whether a notice names a line whose correction would settle it.
 * @param {{ code: string }} notice
 */
export const isAboutLine = ({ code }) => code === 'blank-skipped' || code === 'line-split';

/**
 * Whether a doubt is that the first case is a judge's count T. A list such as [2, 9, 4] has none.
 * @param {Notice} doubt
 */
export const mayBeCount = ({ phrase }) => ['count-differs', 'count-not-alone'].includes(phrase.key);

/** @param {Batch} batch */
export const doubtsOf = (batch) => batch.notices.filter((notice) => isDoubt(batch, notice));

/** @param {Batch} batch @param {Notice} notice */
function isDoubt({ values, lines, reading }, notice) {
  const { line, phrase } = notice;
  switch (notice.code) {
    // The first number is within 10% of the count.
    case 'count-differs': {
      const following = Number(phrase.values.count);
      return Math.abs(Number(values[caseNear(lines, line)]) - following) <= following / 10;
    }
    // Right above a column, the last title may be a bad case: if it has a title of its own above
    // it, or is nearly a number.
    case 'title-skipped': {
      const first = caseNear(lines, line);
      const isOverColumn = lines[first] === line + 1 && lines[first + 1] !== line + 1;
      const isUnderTitle = reading.some(({ from, to }) => from < line && to === line);
      return isOverColumn && (isUnderTitle || phrase.key === 'title-skipped.number');
    }
    case 'count-not-alone':
    case 'count-under-title':
      return true;
    default:
      return isAboutLine(notice);
  }
}

/**
 * The index of the first case on a line or after it; failing that, of the last case.
 * @param {Uint32Array} lines The line of each case.
 * @param {number} line
 */
export function caseNear(lines, line) {
  const index = lines.findIndex((each) => each >= line);
  return index < 0 ? lines.length - 1 : index;
}
