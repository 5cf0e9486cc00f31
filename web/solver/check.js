import { answerWords, batchOptions } from './batch.js';
import { sharedCore } from './core.js';
import { refuseProblems } from './findings.js';
import { FORMAT_NAMES, wordsOf } from './options.js';
import { excerpt, remark } from './phrase.js';

/**
 * @typedef {object} Check
 * @property {boolean} ok Whether every answer is right, however it is spelled or labelled.
 * @property {boolean} accepted Whether a judge that compares word for word would accept.
 * @property {number} wrong Missing answers included.
 * @property {{ index: number, n: bigint, expected: string, got: string | null } | null} firstWrong
 * @property {Hint | null} hint The usual slip that would explain it.
 */

/**
 * @typedef {object} Hint
 * @property {string} code
 * @property {string} message
 * @property {number} given The number of answers.
 * @property {string | null} text What the message quotes from the answers.
 * @property {bigint | null} rightUpTo For `from-size`, the largest N below the wrong ones.
 * @property {bigint | null} wrongFrom For `from-size`, the smallest wrong N.
 */

/** @param {{ wins: string, loses: string }} format */
const linesOf = ({ wins, loses }) => `${wins}\n${loses}\n`;

/**
 * The formats that answers are read in: the judge's first, and no other that gives one of its
 * words the opposite meaning.
 * @param {import('./options.js').Format} judge
 */
export function knownFormats(judge) {
  const { wins, loses } = wordsOf(judge);
  /** @param {string} a @param {string} b */
  const alike = (a, b) => a.toLowerCase() === b.toLowerCase();
  const others = FORMAT_NAMES.filter((name) => {
    const other = wordsOf(name);
    const same = alike(other.wins, wins) && alike(other.loses, loses);
    return !same && !alike(other.wins, loses) && !alike(other.loses, wins);
  });
  return [judge, ...others];
}

/**
 * The public check, and beside it all that the core finds in an output.
 * @param {string} text
 * @param {string} answers
 * @param {import('./batch.js').BatchOptions} [options]
 * @returns {{ check: Check, reply: Record<string, any> }}
 */
export function checkWithReply(text, answers, options) {
  const { format, firstNumber } = batchOptions(options);
  const known = knownFormats(format).map((each) => linesOf(wordsOf(each)));
  const core = sharedCore();
  const reply = core.call(
    'checkAnswers',
    core.readable(text),
    firstNumber,
    core.readable(answers),
    known.join(''),
    options?.format ? known[0] : '',
  );
  refuseProblems(reply.problems, text);
  const { ok, accepted, wrong, index, n, expected, got } = reply;
  const firstWrong = wrong
    ? { index, n: BigInt(n), expected, got: got ? excerpt(got) : null }
    : null;
  const hint = reply.hint ? hintOf(reply, format) : null;
  return { check: { ok, accepted, wrong, firstWrong, hint }, reply };
}

/**
 * Checks a program's output, in any format and letter case. Given a `format`, right answers that
 * are spelled otherwise are not `accepted`.
 * @param {string} text The cases.
 * @param {string} answers
 * @param {import('./batch.js').BatchOptions} [options]
 * @returns {Check}
 */
export function checkAnswers(text, answers, options) {
  return checkWithReply(text, answers, options).check;
}

/**
 * @param {Record<string, any>} reply
 * @param {import('./options.js').Format} format
 * @returns {Hint}
 */
function hintOf({ hint, given, cases, wrong, quoted, rightUpTo, wrongFrom }, format) {
  // Decoding drops a byte-order mark.
  const text = quoted === undefined ? null : visible(quoted || '\uFEFF');
  const [right, from] = wrongFrom ? [BigInt(rightUpTo), BigInt(wrongFrom)] : [];
  // Wrong answers in a short output may only be out of place, so it need not stop where it ends.
  const mayHaveGaps = hint === 'too-few' && wrong > cases - given;
  const said = remark(mayHaveGaps ? 'too-few.gaps' : hint, {
    given,
    cases,
    words: answerWords(format),
    ...(text !== null && { text, known: knownFormats(format).map(answerWords).join(', ') }),
    ...(from && { right, from }),
  });
  return Object.assign(said, { given, text, rightUpTo: right ?? null, wrongFrom: from ?? null });
}

/**
 * A text for quoting, or the name of its first character if that cannot be seen.
 * @param {string} text
 */
function visible(text) {
  if (!/^[\s\x85\p{Cf}]/u.test(text)) return excerpt(text.trim());
  return `U+${Number(text.codePointAt(0)).toString(16).toUpperCase().padStart(4, '0')}`;
}
