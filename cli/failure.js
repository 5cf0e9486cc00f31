// What `test` says of a failed run.
import { sep } from 'node:path';
import { winner } from '../web/solver/index.js';
import { FORMATS, wordsOf } from '../web/solver/options.js';
import { scratchFolder } from './io/files.js';
import { casesInWords, grouped, warn } from './io/terminal.js';
import { printVerdict } from './io/verdict.js';
import { shrink } from './shrink.js';
import { distinct } from './trial.js';

/** @import { Trial, Subject } from './trial.js' */
/** @import { Mistake } from '../web/solver/mistake.js' */

const SHOWN_LINES = 6;
const SHOWN_CHARACTERS = 100;
const SHOWN_ERROR_CHARACTERS = 2000;

/**
 * @param {Subject} subject
 * @param {Trial & { mistake?: Mistake | null }} failure
 * @param {string} [advice]
 */
export async function reportFailure(subject, failure, advice) {
  const short = await shrink(subject, failure);
  const isAlone = short.cases.length === 1;
  // These hints would guess at a cause, where the runs have shown another.
  const unfounded = [
    subject.withoutCount && 'answered-count',
    !isAlone && 'from-size',
    subject.caveat && 'constant',
    subject.functionName && 'unknown-words',
  ].includes(failure.check.hint?.code ?? '');
  const verdict = short.ending ?? { ...failure.verdict, ...(unfounded && { hint: undefined }) };
  return report(subject, { ...short, verdict }, [
    ...exhibit(subject, short, wordsFor(subject, failure.answers)),
    isAlone && failure.mistake && rows(failure.mistake),
    likelyCause(subject, failure, short) ?? advice,
  ]);
}

/**
 * @param {Subject} subject
 * @param {Pick<Trial, 'run' | 'verdict'>} shown
 * @param {unknown[]} lines The falsy ones are left out.
 */
export function report({ explain, caveat }, { run, verdict }, lines) {
  const named = run.errors.replaceAll(scratchFolder() + sep, '');
  const errors = named.slice(-SHOWN_ERROR_CHARACTERS).trimEnd();
  if (errors && !explain?.(run)) warn(`The program's standard error ends:\n${errors}`);
  printVerdict(verdict, [...lines, caveat].filter(Boolean).join('\n'));
  return false;
}

/**
 * The failing input, with what was expected and what came.
 * @param {Subject} subject
 * @param {Trial} failure
 * @param {{ wins: string, loses: string }} words
 */
function exhibit({ functionName, rightUpTo }, failure, words) {
  const { cases, input, run, answers, check, ending, fault } = failure;
  const [n, count] = [distinct(cases).at(-1) ?? 1n, casesInWords(cases.length)];
  if (run.stopped === 'time') {
    return [`It stalled ${cases.length === 1 ? 'at N =' : `on ${count} with N up to`} ${n}.`];
  }
  const expected = cases.map((each) => (winner(each) === 1 ? words.wins : words.loses));
  const how = ending?.name.toLowerCase() ?? `expected ${expected[0]}, got ${check.firstWrong?.got}`;
  // An output that has the wrong shape is no fault of its N.
  const isOfN = cases.length === 1 && (fault === 'wrong' || ending);
  const calls = cases.map((each) => `${functionName}(${each})`).join('\n');
  return [
    isOfN
      ? `${n <= rightUpTo + 1n ? 'Smallest failing' : 'Failing'} N: ${n} (${how}).`
      : cases.length > 1 && `The smallest failing input that was found has ${count}.`,
    functionName ? block('Called', calls) : block('Input', input),
    block('Expected', expected.join('\n')),
    block(functionName ? 'Returned' : 'Output', functionName ? answers : run.output),
  ];
}

/** A long text loses its middle. @param {string} title @param {string} text */
function block(title, text) {
  const [lines, half] = [(text.trimEnd() || '(nothing)').split(/\r?\n/), SHOWN_LINES / 2];
  const gap = `… ${grouped(lines.length - SHOWN_LINES)} more lines …`;
  const kept =
    lines.length > SHOWN_LINES + 1 ? [...lines.slice(0, half), gap, ...lines.slice(-half)] : lines;
  const cut = kept.map((line) =>
    line.length > SHOWN_CHARACTERS ? `…${line.slice(-SHOWN_CHARACTERS)}` : line,
  );
  return cut.map((line, index) => `  ${(index ? '' : title).padEnd(10)}${line}`).join('\n');
}

/**
 * The judge's words; or else the program's own, if it has shown both; or else plain English.
 * @param {Subject} subject
 * @param {string} answers
 */
function wordsFor({ format }, answers) {
  if (format) return wordsOf(format);
  /** @param {string} word */
  const asPrinted = (word) => answers.match(new RegExp(`\\b${word}\\b`, 'i'))?.[0];
  for (const known of Object.values(FORMATS)) {
    const [wins, loses] = [asPrinted(known.wins), asPrinted(known.loses)];
    if (wins && loses) return { wins, loses };
  }
  return { wins: 'a win', loses: 'a loss' };
}

/** @param {Mistake} mistake */
function rows({ right, given, reason }) {
  const yours = [...given.replace(/\?+$/, '')];
  const lines = Object.entries({ N: yours.map((_, at) => at + 1), Right: right, Yours: yours }).map(
    ([title, cells]) =>
      `  ${title.padEnd(8)}${yours.map((_, at) => `${cells[at]}`.padStart(3)).join('')}`,
  );
  return ['W wins and L loses, for whoever faces N:', ...lines, reason.message].join('\n');
}

/** @param {Subject} subject @param {Trial} failure @param {Trial} short */
function likelyCause({ functionName }, { fault, check: { hint, firstWrong } }, short) {
  if (functionName && hint?.code === 'unknown-words') {
    return 'Every path must end in a return of the answer itself: “true” in quotes is a string.';
  }
  if (fault === 'wrong' && short.cases.length > 1) {
    return 'Does a global or static variable keep its value from one case to the next?';
  }
  if (functionName || fault !== 'too few' || firstWrong?.index !== 0) return undefined;
  if (hint?.given === 0) return 'Does it open a file with freopen, and not its standard input?';
  const oneN = 'If your judge gives one N and no T, pass --one-per-run.';
  return hint?.given === 1 && hint.text === null ? oneN : undefined;
}
