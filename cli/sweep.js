// The sweep: every small N in turn, however long that takes.
import { availableParallelism } from 'node:os';
import { parseNumber } from '../web/solver/index.js';
import { diagnose } from '../web/solver/mistake.js';
import { withCount } from './io/program.js';
import { grouped, warn } from './io/terminal.js';
import { verdictOnAnswers } from './io/verdict.js';
import { timedCases } from './timed.js';
import { isStall, LAST_SWEPT, readsOneN, runTrial, tryOnce, wrongAnswerFirst } from './trial.js';

/** @import { Subject, Trial } from './trial.js' */

const SECONDS_BETWEEN_REPORTS = 3;

/** @param {import('./io/arguments.js').Options} options */
export const lastSwept = ({ max = LAST_SWEPT }) => Math.min(LAST_SWEPT, Number(parseNumber(max)));

/**
 * Gives the run that failed, if any. No judge asks for all these N at once, so a run of several
 * that takes too long is no failure: the runs get shorter, down to one N each.
 * @param {Subject} subject
 */
export async function sweep(subject) {
  const all = Array.from({ length: lastSwept(subject.options) }, (_, at) => BigInt(at + 1));
  const showProgress = progressTowards(all.length);
  let size = readsOneN(subject) ? 1 : timedCases(subject).length;
  let done = 0;
  let answers = '';

  while (done < all.length) {
    const left = all.slice(done);
    const runs =
      size > 1 ? [left.slice(0, size)] : left.slice(0, availableParallelism()).map((n) => [n]);
    for (const first of await Promise.all(runs.map((cases) => tryOnce(subject, cases)))) {
      let trial = await wrongAnswerFirst(subject, first);
      if (isStall(trial)) {
        const settled = await settleStall(subject, trial);
        if (!settled) {
          size = Math.ceil(trial.cases.length / 2);
          break;
        }
        trial = settled;
      }
      done += trial.cases.length;
      answers += `${trial.answers}\n`;
      if (trial.fault === 'wrong')
        return withDiagnosis(subject, trial, all.slice(0, done), answers);
      if (trial.fault) return trial;
    }
    showProgress(done);
  }
  warn(`Every N up to ${grouped(all.length)}: passed`);
  return undefined;
}

/**
 * Tries again the N at which a run stalled. Gives the run that counts in its place, or nothing if
 * the run only had too many cases.
 * @param {Subject} subject
 * @param {Trial} stalled
 */
async function settleStall(subject, { cases, check }) {
  const at = check.firstWrong?.index ?? 0;
  const alone = await runTrial(subject, [cases[at]]);
  if (cases.length === 1 || isStall(alone)) return alone;
  if (at === 0) return undefined;

  // Two quick cases can hang together, as when a variable is not reset.
  const before = await tryOnce(subject, [cases[at - 1]]);
  if (before.run.seconds + alone.run.seconds > subject.seconds / 2) return undefined;
  const pair = await runTrial(subject, cases.slice(at - 1, at + 1));
  return isStall(pair) ? pair : undefined;
}

/**
 * A wrong run, with a hint and a row of W and L that are drawn from all runs so far.
 * @param {Subject} subject
 * @param {Trial} trial
 * @param {bigint[]} cases
 * @param {string} answers
 */
function withDiagnosis({ options: { format } }, trial, cases, answers) {
  const { mistake, ...check } = diagnose(withCount(cases), answers, { format });
  return { ...trial, check, verdict: verdictOnAnswers(check, cases.length), mistake };
}

/** Makes a function that says how many N are done, every few seconds. @param {number} last */
function progressTowards(last) {
  let reported = performance.now();
  return (/** @type {number} */ done) => {
    if (done === last || performance.now() - reported < 1000 * SECONDS_BETWEEN_REPORTS) return;
    warn(`Every N up to ${grouped(last)}: ${grouped(done)} done so far`);
    reported = performance.now();
  };
}
