// The sweep: every small N in turn, in search of wrong answers and crashes.
import { parseNumber } from '../web/solver/index.js';
import { diagnose } from '../web/solver/mistake.js';
import { withCount } from './io/program.js';
import { grouped, warn } from './io/terminal.js';
import { verdictOnAnswers } from './io/verdict.js';
import { runTrial } from './trial.js';

const LAST = 1000;
const SECONDS = 3;

/**
 * Gives the run that failed, if any. Running out of time is no failure: no judge asks this much.
 * @param {import('./trial.js').Subject} subject
 * @param {number} count The most cases in one run.
 * @param {import('./io/arguments.js').Options['max']} max
 */
export async function sweep(subject, count, max) {
  const length = Math.min(LAST, Number(parseNumber(max ?? LAST)));
  const all = Array.from({ length }, (_, at) => BigInt(at + 1));
  let [answers, left] = ['', SECONDS];
  for (let done = 0; done < all.length && left > 0; done += count) {
    let trial = await runTrial(subject, all.slice(done, done + count), left);
    left -= trial.run.seconds;
    // A wrong answer comes first, even if a crash or a stall follows it.
    const wrong = trial.check.firstWrong;
    if (trial.ending && wrong?.got) {
      const early = await runTrial(subject, trial.cases.slice(0, wrong.index + 1), SECONDS);
      if (early.fault) trial = early;
    }
    if (trial.run.stopped === 'time') break;
    answers += `${trial.answers}\n`;
    if (!trial.fault) continue;
    if (trial.fault !== 'wrong') return trial;
    // The hint and the row of W and L are drawn from all runs so far.
    const cases = all.slice(0, done + trial.cases.length);
    const { mistake, ...check } = diagnose(withCount(cases), answers, subject);
    return { ...trial, check, verdict: verdictOnAnswers(check, cases.length), mistake };
  }
  const stop = subject.rightUpTo < all.length ? `, and stopped there after ${SECONDS} s` : '';
  warn(`Every N up to ${grouped(subject.rightUpTo)}: passed${stop}`);
  return undefined;
}
