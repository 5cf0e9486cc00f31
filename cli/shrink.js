// The search for a short input that fails in the same way as a long one.
import { warn } from './io/terminal.js';
import { distinct, isStall, runTrial, tryOnce } from './trial.js';

/** @import { Subject, Trial } from './trial.js' */

/** The search for a short wrong or crashing input gives up after this many seconds of runs. */
const PATIENCE_SECONDS = 8;

/**
 * @param {Subject} subject
 * @param {Trial} failure
 */
export async function shrink(subject, failure) {
  if (failure.cases.length === 1) return failure;
  if (isStall(failure)) return (await loneStall(subject, failure)) ?? failure;
  return shorten(subject, failure);
}

/**
 * A run of one N that is too slow by itself, if one is found.
 * @param {Subject} subject
 * @param {Trial} failure
 */
async function loneStall(subject, failure) {
  warn('Out of time. Looking for an N that is too slow by itself.');
  /** @param {bigint} n */
  const alone = async (n) => {
    const trial = await runTrial(subject, [n]);
    return isStall(trial) ? trial : undefined;
  };

  let suspects = distinct(failure.cases);
  const unanswered = failure.check.firstWrong?.n ?? suspects[0];
  const found = (await alone(unanswered)) ?? (await alone(suspects[suspects.length - 1]));
  if (found) return found;

  // Buffered output is lost when a program is stopped, so it does not show where it stalled.
  while (suspects.length > 1) {
    const half = Math.ceil(suspects.length / 2);
    const lower = suspects.slice(0, half);
    suspects = isStall(await tryOnce(subject, lower)) ? lower : suspects.slice(half);
  }
  return alone(suspects[0]);
}

/**
 * @param {Subject} subject
 * @param {Trial} failure
 */
async function shorten(subject, failure) {
  let best = failure;
  let spent = 0;

  /** Keeps these cases if they fail in the same way. @param {bigint[]} cases */
  const fails = async (cases) => {
    const trial = await tryOnce(subject, cases);
    spent += trial.run.seconds;
    if (trial.fault === failure.fault) best = trial;
    return best === trial;
  };

  /**
   * A binary search for the first of some growing inputs that fails, which it leaves in `best`. The
   * last input is known to fail.
   * @param {number} count
   * @param {(index: number) => bigint[]} inputAt
   */
  const firstFailing = async (count, inputAt) => {
    let low = 0;
    let high = count - 1;
    while (low < high && spent < PATIENCE_SECONDS) {
      const middle = Math.floor((low + high) / 2);
      if (await fails(inputAt(middle))) high = middle;
      else low = middle + 1;
    }
  };

  const { cases, check } = failure;
  const suspect = check.hint?.wrongFrom ?? check.firstWrong?.n;
  if (suspect && (await fails([suspect]))) return best;

  // A crash can lose the output that would have named the N. So find the lowest limit on N under
  // which the cases still fail.
  const bounds = distinct(cases);
  await firstFailing(bounds.length, (index) => cases.filter((n) => n <= bounds[index]));
  if (await fails(distinct(best.cases).slice(-1))) return best;

  // Otherwise earlier cases matter, as when a variable is not reset. Cases go from both ends.
  const untrimmed = best.cases;
  await firstFailing(untrimmed.length, (index) => untrimmed.slice(0, index + 1));
  const head = best.cases;
  await firstFailing(head.length, (index) => head.slice(-1 - index));
  return best;
}
