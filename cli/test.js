// `divisor-game test`: a run that times the start-up, the sweep, and then rounds of growing size.
import { existsSync } from 'node:fs';
import { generateCases, solveBatch } from '../web/solver/index.js';
import { report, reportFailure } from './failure.js';
import { runProgram, StartError } from './io/program.js';
import { casesInWords, grouped, UsageError, warn } from './io/terminal.js';
import { acceptance, printVerdict, verdictOnEnding } from './io/verdict.js';
import { buildSolution, CompileError, ENDINGS, isSolutionFile } from './solution/index.js';
import { sweep } from './sweep.js';
import { distinct, runTrial } from './trial.js';

/** @import { Options } from './io/arguments.js' */

const JUDGE_SECONDS = 1;
const MOST_START_UP_SECONDS = 1;
/** The largest N of each round before the full one. */
const ROUNDS = [1000n, 10n ** 6n, 10n ** 9n];
const SMALL_JUDGES = 'It passed for N up to 1,000. If that is all you need, pass --judge leetcode.';
const OTHER_FILES = `A source file must end in ${ENDINGS.join(', ')}. For any other program, give the command that runs it after --, as in “-- ruby solution.rb” or “-- ./a.out”.`;

/**
 * @param {string[]} operands
 * @param {Options} options
 */
export async function test(operands, options) {
  // Bad options are refused before anything is compiled.
  generateCases(options);
  const file = !options.isCommand && operands.length === 1 ? operands[0] : '';
  try {
    if (isSolutionFile(file)) return await testIt(...(await buildSolution(file, options)));
    if (options.functionName)
      throw new UsageError(`--function needs a source file. ${OTHER_FILES}`);
    return await testIt({ command: operands, answersOf: String }, options);
  } catch (error) {
    if (error instanceof StartError && existsSync(file)) throw new UsageError(OTHER_FILES, file);
    if (!(error instanceof CompileError)) throw error;
    printVerdict({ name: 'Does not compile', summary: file }, error.message);
    return false;
  }
}

/**
 * @param {import('./solution/index.js').Solution} solution
 * @param {Options} options
 */
async function testIt(solution, options) {
  for (const note of solution.notes ?? []) warn(note);
  const { format, judge } = options;
  const withoutCount = options.onePerRun && !solution.functionName;
  const generated = [...solveBatch(generateCases(options)).values];
  const all = withoutCount ? distinct(generated) : generated;
  const largest = distinct(all).at(-1) ?? 1n;
  const seconds = options.seconds ?? JUDGE_SECONDS + MOST_START_UP_SECONDS;
  const subject = { ...solution, format, withoutCount, seconds, rightUpTo: 0n };

  let first = await runTrial(subject, [1n]);
  // A system may inspect a new program when it is first launched, so a slow run gets a second try.
  if (first.run.seconds > JUDGE_SECONDS / 2) first = await runTrial(subject, [1n]);
  // One answer would explain nothing, so only the way in which this run ended is judged.
  if (first.ending) {
    // If it fails without a 1 too, as after a failed import, then no N is to blame.
    const other = await runProgram(subject.command, withoutCount ? '10\n' : '0\n', seconds);
    return verdictOnEnding(other, seconds)
      ? report(subject, first, [])
      : reportFailure(subject, first);
  }
  const startUp = Math.min(first.run.seconds, MOST_START_UP_SECONDS);
  subject.seconds = options.seconds ?? JUDGE_SECONDS + startUp;
  if (first.run.seconds > JUDGE_SECONDS && !options.seconds) {
    const taken = first.run.seconds.toFixed(2);
    warn(`The program takes ${taken} s to start, of which ${startUp} s is not counted.`);
    warn('If it fills a table in that time, a judge will count it.');
  }

  const failure = await sweep(subject, withoutCount ? 1 : all.length, options.max);
  if (failure) return reportFailure(subject, failure);

  let passed = 0n;
  for (const bound of [...ROUNDS.filter((bound) => bound < largest), largest]) {
    const cases = all.filter((n) => n <= bound);
    let spent = 0;
    for (const some of withoutCount ? cases.filter((n) => n > passed).map((n) => [n]) : [cases]) {
      const trial = await runTrial(subject, some);
      const asksMore = !judge && passed > 0n && trial.ending;
      if (trial.fault) return reportFailure(subject, trial, asksMore ? SMALL_JUDGES : undefined);
      spent += trial.run.seconds;
    }
    warn(
      `N up to ${grouped(bound)}, ${casesInWords(cases.length)}: passed in ${spent.toFixed(2)} s`,
    );
    passed = bound;
  }
  printVerdict(acceptance(all.length));
  if (!format) warn('The spelling was not checked. For that, pass --judge or --format.');
  return true;
}
