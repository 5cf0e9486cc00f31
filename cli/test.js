// `divisor-game test`: each part of a solution gets the judge's timed test, and then the sweep.
import { existsSync } from 'node:fs';
import { generateCases } from '../web/solver/index.js';
import { report, reportFailure } from './failure.js';
import { StartError } from './io/program.js';
import { casesInWords, grouped, UsageError, warn } from './io/terminal.js';
import { printVerdict } from './io/verdict.js';
import { partOfCommand, partsOfFile } from './parts.js';
import { ENDINGS, isSolutionFile, readSolution } from './solution/index.js';
import { CompileError } from './solution/tools.js';
import { lastSwept, sweep } from './sweep.js';
import { startUp, timedCases, timedTest } from './timed.js';
import { distinct, isStall, subjectOf } from './trial.js';

/** @import { Options } from './io/arguments.js' */
/** @import { Part } from './parts.js' */

const OTHER_FILES = `A file's ending tells its language. Rename a source file to end in ${ENDINGS.join(', ')}.
In any other language, a function cannot be tested, only a whole program that reads its input.
Give the command that runs it after --, as in “-- ruby solution.rb” or “-- ./a.out”.`;
const AS_SUBMITTED =
  'The file must be just what you would submit: one solution, with no unit tests.';
const SMALL_JUDGES = 'It passed the cases up to 1,000. If that is all you need, pass --max 1000.';

/**
 * @param {string[]} operands
 * @param {Options} options
 */
export async function test(operands, options) {
  // Bad options are refused before anything is compiled.
  generateCases(options);
  const file = !options.isCommand && operands.length === 1 ? operands[0] : '';
  if (isSolutionFile(file)) return testFile(file, options);
  if (options.functionName) throw new UsageError(`--function needs a source file. ${OTHER_FILES}`);
  try {
    return await testParts([await partOfCommand(operands, options)]);
  } catch (error) {
    if (error instanceof StartError && existsSync(file)) throw new UsageError(OTHER_FILES, file);
    throw error;
  }
}

/**
 * @param {string} file
 * @param {Options} options
 */
async function testFile(file, options) {
  const { language, source } = await readSolution(file);
  try {
    return await testParts(await partsOfFile(language, source, options));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const cut = source.leftOut && `\nThe markers in it left out these lines: ${source.leftOut}.`;
    const hint = AS_SUBMITTED + cut;
    printVerdict({ name: 'Does not compile', summary: file, hint }, error.message);
    return false;
  }
}

/** @param {Part[]} parts */
async function testParts(parts) {
  for (const part of parts) {
    if (!(await passes(part))) return false;
  }
  const summary = `${parts.map(({ title }) => title).join(', and ')}.`;
  printVerdict({ name: 'Accepted', summary }, parts.map(whatWasTried).join('\n'));
  return true;
}

/** Prints the verdict if the part fails. @param {Part} part */
async function passes(part) {
  for (const note of part.notes) warn(note);
  const subject = subjectOf(part);

  const start = await startUp(subject);
  if (start?.failsWithoutN) return report(subject, start.trial, []);
  if (start) return reportFailure(subject, start.trial);

  const timed = await timedTest(subject);
  // The sweep of a solution that is too slow could take hours.
  const tooSlow = timed && isStall(timed.trial);
  const swept = tooSlow ? undefined : await sweep(subject);
  if (swept) return reportFailure(subject, swept);
  if (!timed) return true;
  const mayAskTooMuch = part.isGuess && timed.passedSmall && timed.trial.ending;
  return reportFailure(subject, timed.trial, mayAskTooMuch ? SMALL_JUDGES : undefined);
}

/** @param {Part} part */
function whatWasTried(part) {
  const cases = timedCases(part);
  const every = `every N up to ${grouped(lastSwept(part.options))}`;
  const largest = grouped(distinct(cases).at(-1) ?? 1n);
  const name = part.functionName ? 'The function' : 'The program';
  return `${name} is right on ${every}, and in time on ${casesInWords(cases.length)} up to ${largest}.`;
}
