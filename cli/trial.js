// One run of the program on some cases, judged.
import { checkAnswers } from '../web/solver/index.js';
import { runProgram, withCount } from './io/program.js';
import { verdictOnAnswers, verdictOnEnding } from './io/verdict.js';

/**
 * What is tested, and how.
 * @typedef {import('./solution/index.js').Solution & Testing} Subject
 *
 * @typedef {object} Testing
 * @property {boolean} [withoutCount] Whether it reads one N, and no T.
 * @property {import('./io/arguments.js').Options['format']} format
 * @property {number} seconds The limit of each run.
 * @property {bigint} rightUpTo Every N up to this one has been answered rightly, so far.
 */

/** @typedef {Awaited<ReturnType<typeof runTrial>>} Trial */

/** @param {bigint[]} cases */
export const distinct = (cases) => [...new Set(BigUint64Array.from(cases).sort())];

/**
 * Its `fault` names the way in which it failed, and is `undefined` if it was accepted.
 * @param {Subject} subject
 * @param {bigint[]} cases
 * @param {number} [seconds] A limit of our own, at which a stop is no fault of the program.
 */
export async function runTrial(subject, cases, seconds) {
  const input = subject.withoutCount ? `${cases[0]}\n` : withCount(cases);
  const limit = seconds ?? subject.seconds;
  let run = await runProgram(subject.command, input, limit);
  const plain = !(seconds && run.stopped === 'time') && (await subject.rebuildAfter?.(run));
  if (plain) {
    Object.assign(subject, { command: plain, rebuildAfter: undefined });
    run = await runProgram(plain, input, limit);
  }
  const ending = subject.explain?.(run) ?? verdictOnEnding(run, limit);
  // A bad ending can cut the last line short.
  const lines = ending ? run.output.slice(0, run.output.lastIndexOf('\n') + 1) : run.output;
  const answers = subject.answersOf(lines);
  const check = checkAnswers(withCount(cases), answers, { format: subject.format });
  for (const n of cases.slice(0, check.firstWrong?.index)) {
    if (n === subject.rightUpTo + 1n) subject.rightUpTo = n;
  }
  const verdict = ending ?? verdictOnAnswers(check, cases.length);
  const fault = ending?.name ?? faultOf(check, cases.length);
  return { cases, input, run, answers, check, ending, verdict, fault };
}

/** @param {import('../web/solver/index.js').Check} check @param {number} count */
function faultOf({ accepted, wrong, hint }, count) {
  if (accepted) return undefined;
  if (hint && hint.given !== count) return hint.given < count ? 'too few' : 'too many';
  return wrong ? 'wrong' : 'misprinted';
}
