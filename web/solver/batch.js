import { sharedCore } from './core.js';
import { isAboutLine } from './doubts.js';
import { choose, optionsOf, refusal } from './error.js';
import { refuseProblems, remarkOn } from './findings.js';
import { FIRST_NUMBERS, wordsOf } from './options.js';
import { withUnlisted } from './phrase.js';

/** @import { Finding } from './findings.js' */

/** @typedef {import('./options.js').Format} Format */
/** @typedef {import('./options.js').FirstNumber} FirstNumber */
/** @typedef {{ code: string, message: string }} Remark */
/** @typedef {Remark & import('./phrase.js').Phrased & { line: number, column: number }} Notice */

/**
 * @typedef {object} BatchOptions
 * @property {Format} [format] The answers' words.
 * @property {FirstNumber} [firstNumber] Whether the first number is the count T.
 */

/**
 * @typedef {object} Batch
 * @property {string} output One answer a line.
 * @property {BigUint64Array} values
 * @property {Uint32Array} lines The line of each case, from 1.
 * @property {Run[]} reading Groups of lines that cover the text exactly once.
 * @property {number | null} declaredCount The T that was read, summed over samples.
 * @property {Notice[]} notices How the text was read, where that may surprise.
 */

/**
 * Reads cases from pasted text, and answers them.
 * @param {string} text
 * @param {BatchOptions} [options]
 * @returns {Batch}
 */
export function solveBatch(text, options) {
  const { wins, loses, firstNumber } = batchOptions(options);
  const core = sharedCore();
  const { problems, output, values, lines, roles, roleNames, declaredCount, notices } = core.call(
    'solveBatch',
    core.readable(text),
    firstNumber,
    wins,
    loses,
  );
  refuseProblems(problems, text);
  return {
    output,
    values,
    lines,
    reading: groupsOf(roles, roleNames),
    declaredCount: declaredCount || null,
    notices: notices.map((/** @type {Finding} */ notice) => noticeOf(notice, text)),
  };
}

/** @param {Finding} finding @param {string} text @returns {Notice} */
function noticeOf(finding, text) {
  const remark = remarkOn(finding, text);
  // The core gives the number of the line that such a notice is about as its count.
  const { line, column } = isAboutLine(remark) ? { line: finding.count, column: 1 } : finding;
  return withUnlisted(/** @type {Remark & import('./phrase.js').Phrased} */ (remark), {
    line,
    column,
  });
}

/**
 * The options, checked and with their defaults.
 * @param {BatchOptions | undefined} options
 */
export function batchOptions(options) {
  const { format = 'yes-no', firstNumber = 'auto' } = optionsOf(options, "{ format: '1-2' }");
  return {
    format,
    ...wordsOf(format),
    firstNumber: choose('firstNumber', firstNumber, FIRST_NUMBERS),
  };
}

/**
 * The answers to some cases, one each.
 * @param {Iterable<bigint>} values
 * @param {Format} [format]
 */
export function answersTo(values, format) {
  const { output } = solveBatch([...values].join('\n'), { format, firstNumber: 'case' });
  return output.trim().split('\n');
}

/**
 * A format's two words, such as `YES / NO`.
 * @param {Format} [format]
 */
export function answerWords(format = 'yes-no') {
  const { wins, loses } = wordsOf(format);
  return `${wins} / ${loses}`;
}

/**
 * @typedef {'cases' | 'count' | 'header' | 'title' | 'heading' | 'output' | 'prose' | 'blank'} Role
 */

/**
 * Lines with the same role.
 * @typedef {object} Run
 * @property {Role} role
 * @property {number} from The first, from 1.
 * @property {number} to The last.
 */

/** Four for each case of the largest batch. Many more objects would exhaust JavaScript's heap. */
const MAX_GROUPS = 8_000_000;

/**
 * @param {Uint8Array} roles Of each line, as indexes into `names`.
 * @param {Role[]} names
 */
function groupsOf(roles, names) {
  /** @type {Run[]} */
  const groups = [];
  for (let start = 0, end = 0; start < roles.length; start = end) {
    const role = roles[start];
    while (end < roles.length && roles[end] === role) end++;
    groups.push({ role: names[role], from: start + 1, to: end });
    if (groups.length > MAX_GROUPS) throw refusal('too-large.reading', { count: MAX_GROUPS });
  }
  return groups;
}
