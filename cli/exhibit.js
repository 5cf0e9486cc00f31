// A failing input as it is shown: what went in, what was expected, and what came out.
import { winner } from '../web/solver/index.js';
import { FORMATS, wordsOf } from '../web/solver/options.js';
import { runProgram } from './io/program.js';
import { casesInWords, grouped } from './io/terminal.js';
import { distinct, isStall } from './trial.js';

/** @import { Trial, Subject } from './trial.js' */

const SHOWN_LINES = 6;
const SHOWN_PRINTED_LINES = 20;
const SHOWN_CHARACTERS = 100;

/**
 * @param {Subject} subject
 * @param {Trial} failure
 * @param {string} sample Many of its answers, which tell what words it uses.
 * @returns {Promise<string[]>}
 */
export async function exhibit(subject, failure, sample) {
  const { cases, input, run, answers } = failure;
  const n = distinct(cases).at(-1) ?? 1n;
  const count = casesInWords(cases.length);
  if (isStall(failure)) {
    if (cases.length > 1) return [`It stalled on ${count} with N up to ${n}.`];
    return [`It stalled at N = ${n}.`, ...(await printedBy(subject, failure))];
  }

  const words = wordsFor(subject, sample);
  const expected = cases.map((each) => (winner(each) === 1 ? words.wins : words.loses));
  const lines = [];
  if (cases.length > 1) {
    lines.push(`The smallest failing input that was found has ${count}.`);
  } else if (failure.ending || failure.fault === 'wrong') {
    // With any other fault the output has the wrong shape, for which no N is to blame.
    const got = failure.check.firstWrong?.got;
    const how = failure.ending?.name.toLowerCase() ?? `expected ${expected[0]}, got ${got}`;
    lines.push(`${isSmallest(subject, n) ? 'Smallest failing' : 'Failing'} N: ${n} (${how}).`);
  }

  const { functionName } = subject;
  const wanted = block('Expected', expected.join('\n'));
  if (!functionName) return [...lines, block('Input', input), wanted, block('Output', run.output)];
  const called = block('Called', cases.map((each) => `${functionName}(${each})`).join('\n'));
  const printed = await printedBy(subject, failure);
  return [...lines, called, ...printed, wanted, block('Returned', answers)];
}

/**
 * Whether every N below this one was answered rightly.
 * @param {Subject} subject
 * @param {bigint} n
 */
function isSmallest({ answered }, n) {
  return BigInt([...answered].filter((each) => each < n).length) === n - 1n;
}

/**
 * What a function prints in the last call of a run. A timed run throws that away, so this is a new one.
 * @param {Subject} subject
 * @param {Trial} failure
 */
async function printedBy({ functionName, command, seconds }, { input }) {
  if (!functionName) return [];
  const { output } = await runProgram([...command, '--print'], input, seconds);
  const [, ...calls] = output.split(/\[\[call\]\]\r?\n/);
  const printed = calls.at(-1) ?? '';
  return printed.trim() ? [block('Printed', printed, SHOWN_PRINTED_LINES)] : [];
}

/**
 * A long text loses its middle.
 * @param {string} title
 * @param {string} text
 */
function block(title, text, most = SHOWN_LINES) {
  let lines = (text.trimEnd() || '(nothing)').split(/\r?\n/);
  if (lines.length > most + 1) {
    const gap = `… ${grouped(lines.length - most)} more lines …`;
    lines = [...lines.slice(0, most / 2), gap, ...lines.slice(-most / 2)];
  }
  return lines
    .map((line) => (line.length > SHOWN_CHARACTERS ? `…${line.slice(-SHOWN_CHARACTERS)}` : line))
    .map((line, index) => `  ${(index ? '' : title).padEnd(10)}${line}`)
    .join('\n');
}

/**
 * The judge's words; or else the program's own, if it has shown both; or else plain English.
 * @param {Subject} subject
 * @param {string} sample
 */
function wordsFor({ options: { format }, words }, sample) {
  if (format) return wordsOf(format);
  const seen = [...words.keys(), sample].join('\n');
  /** @param {string} word */
  const asPrinted = (word) => seen.match(new RegExp(`\\b${word}\\b`, 'i'))?.[0];
  for (const known of Object.values(FORMATS)) {
    const wins = asPrinted(known.wins);
    const loses = asPrinted(known.loses);
    if (wins && loses) return { wins, loses };
  }
  return { wins: 'a win', loses: 'a loss' };
}

/**
 * The right row of W and L above the solution's own.
 * @param {import('../web/solver/mistake.js').Mistake} mistake
 */
export function rows({ right, given, reason }) {
  const yours = [...given.replace(/\?+$/, '')];
  const numbers = yours.map((_, at) => String(at + 1));
  /** @param {string} title @param {string[]} cells */
  const row = (title, cells) =>
    `  ${title.padEnd(8)}${cells.map((cell) => cell.padStart(3)).join('')}`;
  return [
    'W wins and L loses, for whoever faces N:',
    row('N', numbers),
    row('Right', [...right.slice(0, yours.length)]),
    row('Yours', yours),
    reason.message,
  ].join('\n');
}
