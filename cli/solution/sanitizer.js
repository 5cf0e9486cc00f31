// LeetCode runs C and C++ under two sanitizers. These are their flags, and their reports in plain words.
import { basename } from 'node:path';
import { runProgram } from '../io/program.js';

/** @import { Run } from '../io/program.js' */

const REPORTS = ['-fno-sanitize-recover=all', '-g'];
export const BOTH_SANITIZERS = ['-fsanitize=address,undefined', ...REPORTS];
/** The best first. The last needs no library, so MinGW has it. It crashes, and names no line. */
export const CHECKS = [
  BOTH_SANITIZERS,
  ['-fsanitize=undefined', ...REPORTS],
  ['-fsanitize=undefined', '-fsanitize-undefined-trap-on-error'],
];
/** LeetCode does not report leaks. A stack names the student's line for a fault inside a library. */
export const SANITIZER_OPTIONS = {
  ASAN_OPTIONS: 'detect_leaks=0',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

/** Under Clang 14 on some kernels, AddressSanitizer fails to start in about one run of four. */
const TRIAL_RUNS = 20;
const TRIAL_SECONDS = 5;

/**
 * Whether a program that is known to be right runs. A sanitizer can compile, and then crash or hang.
 * @param {string} program
 */
export async function runsReliably(program) {
  for (let run = 0; run < TRIAL_RUNS; run++) {
    const { status } = await runProgram([program], '', TRIAL_SECONDS);
    if (status !== 0) return false;
  }
  return true;
}

/** The sanitizers cost time and stack. @param {Run} run */
export const mayBeTheirFault = ({ stopped, errors }) =>
  stopped === 'time' || /stack-overflow/.test(errors);

/** The first that fits is said. `$1` is what the pattern caught. @type {[RegExp, string][]} */
const FAULTS = [
  [
    /runtime error: (?:index|.*insufficient space|.*offset)|Sanitizer: \S+-(?:over|under)flow/,
    'reaches outside an array',
  ],
  [/runtime error: division by zero/, 'divides by zero'],
  [/runtime error: (.*\bshift\b.*)/, 'makes a shift that its type cannot hold ($1)'],
  [
    /runtime error: (?:signed integer overflow: )?(.*) cannot be represented in type '(.*?)'/,
    'overflows: $1 does not fit in the type $2',
  ],
  [
    /runtime error: load of value (\d+), which is not a valid value for type '_?[bB]ool'/,
    'reads a bool that holds $1, which is neither true nor false',
  ],
  [/runtime error: .*null pointer/, 'uses a null pointer, or an item of an empty vector'],
  [/runtime error: (.*)/, 'does something that the language leaves undefined ($1)'],
  [/ERROR: \w+Sanitizer/, 'uses memory that is not its own'],
];

/**
 * @param {import('./source.js').Source} source
 * @param {Run} run
 * @returns {import('../io/verdict.js').Verdict | undefined}
 */
export function verdictOfSanitizer({ file, text }, { status, stopped, errors }) {
  const fault = FAULTS.find(([pattern]) => pattern.test(errors));
  if (!fault || status === 0 || stopped) return undefined;
  const [pattern, words] = fault;
  const what = errors.match(pattern)?.[0].replace(pattern, words);
  const line = Number.parseInt(errors.split(`${basename(file)}:`)[1], 10);
  const place = line ? `, at ${file}:${line}:\n  ${text.split('\n')[line - 1]?.trim()}` : '.';
  const hint = 'LeetCode reports this as a runtime error, even if the answer is right.';
  return { name: 'Crashed', summary: `the program ${what}${place}`, hint };
}
