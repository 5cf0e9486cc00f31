// What the commands take, and the help that says so.
import { parseArgs } from 'node:util';
import { choose, invalidOption } from '../../web/solver/error.js';
import { JUDGES } from '../../web/solver/judges.js';
import { FIRST_NUMBERS, FORMAT_NAMES, wordsOf } from '../../web/solver/options.js';
import { UsageError } from './terminal.js';

const ONE_PER_RUN_COUNT = 40;

const JUDGE_LINES = Object.keys(JUDGES).map((id) => ' '.repeat(23) + id);

export const HELP = `Usage:
  divisor-game test [OPTIONS] [--function NAME] [--one-per-run] FILE
  divisor-game test [OPTIONS] [--one-per-run] -- COMMAND...
  divisor-game generate [--judge J] [--count T] [--max N] [--seed S] [--output FILE]
  divisor-game solve [FILE] [--judge J] [--format F] [--output FILE]
  divisor-game check CASES ANSWERS [--judge J] [--format F]

  test       Judges a solution, and shows a small input on which it fails.
             FILE is a function or a whole program, just as it is submitted:
             .c, .cpp, .cc, .java, .py or .js. COMMAND is a program to run.
  generate   Prints a judge's input: T, edge cases, then random ones.
  solve      Answers the cases in FILE. No FILE, or -, is standard input.
  check      Judges a program's ANSWERS to the CASES, and names the mistake.

Options:
  --judge J          Sets --format, --count and --max, unless they are given:
${JUDGE_LINES.join('\n')}
                     Without it, test goes by a function's name or a
                     program's words.
  --format F         ${FORMAT_NAMES.join(', ')}, or any two
                     words, as in ALICE/BOB. Without it, solve prints yes-no,
                     and check and test accept any one of the named ones.
  --count T          How many cases (default: 1000).
  --max N            The largest case, up to 2^64-1 (default: 1e9).
  --seed S           Picks the random cases (default: 1).
  --timeout SECONDS  The limit for each run (default: 1, plus up to 1 to start).
  --function NAME    The function to test, if FILE has several.
  --one-per-run      The program reads one N, and no T (default: ${ONE_PER_RUN_COUNT} cases).
  --first-number     For solve and check, whether the first number is the
                     count T: ${FIRST_NUMBERS.join(', ')} (default: auto, or
                     count for a judge whose input always has a T).
  --output FILE      Writes there, and not to standard output.

Examples:
  divisor-game test solution.py
  divisor-game test --judge codechef solution.cpp
  divisor-game test --max 1000 -- ruby solution.rb
  divisor-game generate --count 100000 --output cases.txt
  divisor-game solve cases.txt --output answers.txt
  divisor-game check cases.txt answers.txt

Exit status: 0 done or accepted, 1 not accepted, 2 bad input or usage.
`;

const FOR_INPUT = ['judge', 'format', 'first-number'];
const GENERATING = ['judge', 'count', 'max', 'seed'];
const FLAGS = ['one-per-run'];

/** Each command's options, the least and most operands that it takes, and those in words. */
const SYNTAX = {
  solve: { names: [...FOR_INPUT, 'output'], least: 0, most: 1, takes: 'one FILE at most' },
  generate: { names: [...GENERATING, 'output'], least: 0, most: 0, takes: 'only options' },
  check: { names: FOR_INPUT, least: 2, most: 2, takes: 'two files, CASES and ANSWERS' },
  test: {
    names: ['format', ...GENERATING, 'timeout', 'function', ...FLAGS],
    least: 1,
    most: Infinity,
    takes: 'a source file or a command, as in: divisor-game test solution.py',
  },
};

const LONGEST_TIMEOUT = 3600;

/** @import { BatchOptions } from '../../web/solver/batch.js' */
/** @import { GenerateOptions } from '../../web/solver/generate.js' */
/** @typedef {keyof typeof JUDGES} Judge */
/**
 * @typedef {object} OwnOptions
 * @property {Judge} [judge]
 * @property {number} [seconds]
 * @property {string} [output]
 * @property {string} [functionName]
 * @property {boolean} [onePerRun]
 * @property {boolean} [isCommand] Whether the operands stood behind `--`.
 */
/** @typedef {BatchOptions & GenerateOptions & OwnOptions} Options */

/**
 * @param {string[]} words The arguments behind the program's name.
 * @returns {{ command: keyof SYNTAX | 'help', operands: string[], options: Options }}
 */
export function readArguments([name, ...args]) {
  const help = { command: /** @type {const} */ ('help'), operands: [], options: {} };
  if (['help', '--help', '-h'].includes(name)) return help;
  if (name === undefined) throw new UsageError(`Name a command.\n\n${HELP.trimEnd()}`);
  const command = /** @type {keyof SYNTAX} */ (choose('the command', name, Object.keys(SYNTAX)));
  const { names, least, most, takes } = SYNTAX[command];

  const { values, positionals, tokens } = parse(args, names);
  if (values.help) return help;
  if (positionals.length < least || positionals.length > most) {
    throw new UsageError(`${command} takes ${takes}`);
  }
  const isCommand = tokens.find(({ kind }) => kind !== 'option')?.kind === 'option-terminator';
  return { command, operands: positionals, options: { ...optionsFrom(values), isCommand } };
}

/**
 * @param {string[]} args
 * @param {string[]} names
 */
function parse(args, names) {
  /** @type {import('node:util').ParseArgsConfig['options']} */
  const options = { help: { type: 'boolean', short: 'h' } };
  for (const name of names) options[name] = { type: FLAGS.includes(name) ? 'boolean' : 'string' };
  try {
    return parseArgs({ args, options, allowPositionals: true, tokens: true });
  } catch (error) {
    throw new UsageError(`${/** @type {Error} */ (error).message}\nSee divisor-game --help.`);
  }
}

/**
 * Checks the options before any input is waited for. generateCases checks its own.
 * @param {Record<string, any>} values
 * @returns {Options}
 */
function optionsFrom(values) {
  const { judge, format, count, max, seed, timeout, output, 'one-per-run': onePerRun } = values;
  const firstNumber = values['first-number'];
  const seconds = timeout === undefined ? undefined : Number(timeout);
  if (seconds !== undefined && !(seconds > 0 && seconds <= LONGEST_TIMEOUT)) {
    throw invalidOption('--timeout', timeout, `seconds up to ${LONGEST_TIMEOUT}, such as 2 or 0.5`);
  }
  if (format !== undefined) wordsOf(format, '--format');
  const options = {
    format,
    firstNumber:
      firstNumber === undefined ? undefined : choose('--first-number', firstNumber, FIRST_NUMBERS),
    count: count ?? (onePerRun ? ONE_PER_RUN_COUNT : undefined),
    max,
    seed,
    seconds,
    output,
    onePerRun,
    functionName: values.function,
  };
  return judge === undefined
    ? options
    : withJudge(options, choose('--judge', judge, Object.keys(JUDGES)));
}

/**
 * The options, with a judge's values for those that were not given.
 * @param {Options} options
 * @param {Judge} judge
 * @returns {Options}
 */
export function withJudge(options, judge) {
  const own = JUDGES[judge];
  const { format = own.format, count = own.count, max = own.max } = options;
  const firstNumber = options.firstNumber ?? (own.givesCount ? 'count' : 'auto');
  return { ...options, judge, format, count, max, firstNumber };
}
