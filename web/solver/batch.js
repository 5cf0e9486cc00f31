import { sharedCore } from './core.js';
import { choose } from './error.js';
import { readFindings, refuseProblems } from './findings.js';
import { remark } from './phrase.js';

/** @typedef {typeof FORMATS[number]} Format */
/** @typedef {typeof FIRST_NUMBERS[number]} FirstNumber */
/** @typedef {{ code: string, message: string }} Remark */

/**
 * @typedef {object} BatchOptions
 * @property {Format} [format] The answers' words.
 * @property {FirstNumber} [firstNumber] Whether the first number is the count T.
 */

/**
 * @typedef {object} Batch
 * @property {string} output One answer a line.
 * @property {BigUint64Array} values
 * @property {number | null} declaredCount The T that was read, summed over samples.
 * @property {Remark[]} notices How the text was read, where that may surprise.
 */

/**
 * @typedef {object} Check
 * @property {boolean} ok
 * @property {number} wrong Missing answers included.
 * @property {{ index: number, n: bigint, expected: string, got: string | null } | null} firstWrong
 * @property {Remark | null} hint The usual slip that would explain it.
 */

// Both are in the order of their enums in src/text/.
export const FORMATS = /** @type {const} */ (['yes-no', '1-2', 'true-false', 'alice-bob']);
export const FIRST_NUMBERS = /** @type {const} */ (['auto', 'count', 'case']);

let batchesRead = 0;

/**
 * Reads cases from pasted text, and answers them.
 * @param {string} text
 * @param {BatchOptions} [options]
 * @returns {Batch}
 */
export function solveBatch(text, options) {
  const { format = 'yes-no', firstNumber = 'auto' } = options ?? {};
  const formatIndex = choose('format', format, FORMATS);
  const firstIndex = choose('firstNumber', firstNumber, FIRST_NUMBERS);
  const core = sharedCore();
  const serial = ++batchesRead;
  const reply = core.reply(core.exports.solveBatch(core.writeText(text), firstIndex, formatIndex));
  refuseProblems(reply, text);
  const notices = readFindings(reply, text).map((notice) => notice.remark);
  const declaredCount = reply.number() || null;
  const [address, count] = [reply.number(), reply.number()];
  /** @type {BigUint64Array | undefined} */
  let values;
  return {
    output: reply.text(),
    // Copying these out takes a third of the call, so it waits until someone wants them.
    // By then another batch may have taken their place, and this one is read again.
    get values() {
      values ??=
        serial === batchesRead
          ? core.numbers(address, count)
          : solveBatch(text, { firstNumber }).values;
      return values;
    },
    set values(replaced) {
      values = replaced;
    },
    declaredCount,
    notices,
  };
}

/**
 * Checks a program's output, in any format and letter case. Given a `format`, right answers that
 * are spelled otherwise get the hint `spelling`.
 * @param {string} text The cases.
 * @param {string} answers
 * @param {BatchOptions} [options]
 * @returns {Check}
 */
export function checkAnswers(text, answers, options) {
  const format = options?.format;
  const { values } = solveBatch(text, options);
  const core = sharedCore();
  const judge = format ? FORMATS.indexOf(format) : FORMATS.length;
  const reply = core.reply(core.exports.checkAnswers(core.writeText(answers), judge));
  const [given, wrong, key, index] = [
    reply.number(),
    reply.number(),
    reply.string(),
    reply.number(),
  ];
  const [expected, got] = [reply.string(), reply.text() || null];
  return {
    ok: wrong === 0 && given === values.length,
    wrong,
    firstWrong: wrong ? { index, n: values[index], expected, got } : null,
    hint: key ? remark(key, { given, cases: values.length, words: answerWords(format) }) : null,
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
export function answerWords(format) {
  return answersTo([2n, 1n], format).join(' / ');
}
