// The commands that run no program. Each says whether it went well.
import { doubtsOf, mayBeCount } from '../web/solver/doubts.js';
import { DivisorGameError, generateCases, solveBatch } from '../web/solver/index.js';
import { diagnose } from '../web/solver/mistake.js';
import { nameOf, placed, readText, writeText } from './io/files.js';
import { casesInWords, grouped, UsageError, warn } from './io/terminal.js';
import { printVerdict, verdictOnAnswers } from './io/verdict.js';

/** @import { Options } from './io/arguments.js' */

const MAY_SHIFT = 'The answers may not line up with your cases.';
const SAY_WHICH = 'Say which with --first-number count or --first-number case.';

/**
 * @param {string[]} operands
 * @param {Options} options
 */
export async function solve([file = '-'], options) {
  const text = await readText(file);
  writeText(solveFile(file, text, options).output, options.output);
  return true;
}

/**
 * @param {string[]} _operands
 * @param {Options} options
 */
export async function generate(_operands, options) {
  writeText(generateCases(options), options.output);
  return true;
}

/**
 * @param {string[]} operands
 * @param {Options} options
 */
export async function check([casesFile, answersFile], options) {
  if (casesFile === '-' && answersFile === '-') {
    throw new UsageError('Only one of CASES and ANSWERS can be standard input.');
  }
  const text = await readText(casesFile);
  const { values } = solveFile(casesFile, text, options);
  const answers = await readText(answersFile);
  const result = blaming(answersFile, () => diagnose(text, answers, options));
  const { index = -1, n, expected, got } = result.firstWrong ?? {};
  const first = `First wrong: case ${grouped(index + 1)}, N = ${n}: expected ${expected}, got ${got ?? 'nothing'}.`;
  const { smallestWrong } = result;
  const smallest =
    smallestWrong && smallestWrong !== n ? `\nSmallest wrong N: ${smallestWrong}.` : '';
  printVerdict(verdictOnAnswers(result, values.length), n ? first + smallest : undefined);
  return result.accepted;
}

/**
 * Solves a file's text, and prints the notices. It refuses one whose first number may be a wrong T.
 * @param {string} file
 * @param {string} text
 * @param {Options} options
 */
function solveFile(file, text, options) {
  const batch = blaming(file, () => solveBatch(text, options));
  const doubts = doubtsOf(batch);
  const unclear = doubts.find(mayBeCount);
  for (const notice of batch.notices.filter((each) => each !== unclear)) {
    const warning = doubts.includes(notice) ? ` ${MAY_SHIFT}` : '';
    const advice = notice.code === 'count-under-title' ? ` ${SAY_WHICH}` : '';
    warn(placed(file, notice) + warning + advice);
  }
  if (unclear) {
    const { line, column, phrase } = unclear;
    const { text: first, count } = phrase.values;
    const message = `${first} may be a case, or the count T of the ${casesInWords(Number(count))} after it.`;
    throw new UsageError(`${placed(file, { line, column, message })} ${SAY_WHICH}`, '');
  }
  return batch;
}

/**
 * Makes a call whose refusal is the fault of a file.
 * @template T
 * @param {string} file
 * @param {() => T} call
 */
function blaming(file, call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof DivisorGameError)) throw error;
    if (error.problems.length === 0) throw new UsageError(error.message, nameOf(file));
    throw new UsageError(error.problems.map((problem) => placed(file, problem)).join('\n'), '');
  }
}
