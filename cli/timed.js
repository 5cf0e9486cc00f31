// The judge's timed test: a run that times the start-up, and then rounds of growing N.
import { generateCases, solveBatch } from '../web/solver/index.js';
import { runProgram } from './io/program.js';
import { casesInWords, grouped, warn } from './io/terminal.js';
import { verdictOnEnding } from './io/verdict.js';
import {
  distinct,
  JUDGE_SECONDS,
  MOST_START_UP_SECONDS,
  readsOneN,
  runTrial,
  wrongAnswerFirst,
} from './trial.js';

/** @import { Subject } from './trial.js' */

/** The largest N of each round before the full one. */
const ROUNDS = [1000n, 10n ** 6n, 10n ** 9n];

/** @param {import('./parts.js').Part} part */
export function timedCases(part) {
  const cases = [...solveBatch(generateCases(part.options)).values];
  return readsOneN(part) ? distinct(cases) : cases;
}

/**
 * Runs N = 1, and sets the subject's time limit from that. Gives the run if it ended badly.
 * @param {Subject} subject
 */
export async function startUp(subject) {
  let trial = await runTrial(subject, [1n]);
  // A system may inspect a new program when it is first launched.
  const wasSlow = !trial.ending && trial.run.seconds > JUDGE_SECONDS / 2;
  if (wasSlow) trial = await runTrial(subject, [1n]);
  // One answer would explain nothing, so only the way in which this run ended is judged.
  if (trial.ending) {
    // If it fails without a 1 too, as after a failed import, then no N is to blame.
    const input = readsOneN(subject) ? '10\n' : '0\n';
    const other = await runProgram(subject.command, input, subject.seconds);
    return { trial, failsWithoutN: Boolean(verdictOnEnding(other, subject.seconds)) };
  }
  if (subject.options.seconds) return undefined;

  const taken = trial.run.seconds;
  const allowed = Math.min(taken, MOST_START_UP_SECONDS);
  subject.seconds = JUDGE_SECONDS + allowed;
  if (taken > allowed) {
    warn(`The program takes ${taken.toFixed(2)} s to start, of which ${allowed} s is not counted.`);
    warn('If it fills a table in that time, a judge will count it.');
  }
  return undefined;
}

/**
 * Gives the run that failed, if any, and whether the round of small N had passed by then.
 * @param {Subject} subject
 */
export async function timedTest(subject) {
  const all = timedCases(subject);
  const largest = distinct(all).at(-1) ?? 1n;
  let passed = 0n;
  for (const bound of [...ROUNDS.filter((bound) => bound < largest), largest]) {
    const cases = all.filter((n) => n <= bound);
    const runs = readsOneN(subject) ? cases.filter((n) => n > passed).map((n) => [n]) : [cases];
    let spent = 0;
    for (const some of runs) {
      const trial = await wrongAnswerFirst(subject, await runTrial(subject, some));
      if (trial.fault) return { trial, passedSmall: passed > 0n };
      spent += trial.run.seconds;
    }
    const round = `N up to ${grouped(bound)}, ${casesInWords(cases.length)}`;
    warn(`${round}: passed in ${spent.toFixed(2)} s`);
    passed = bound;
  }
  return undefined;
}
