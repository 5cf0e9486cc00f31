// The search for a short input that fails in the same way as a long one.
import { distinct, runTrial } from './trial.js';

/** The search gives up after this many seconds of running the program. */
const PATIENCE_SECONDS = 8;

/**
 * @param {import('./trial.js').Subject} subject
 * @param {import('./trial.js').Trial} failure
 */
export async function shrink(subject, failure) {
  let [best, spent] = [failure, 0];

  /** Keeps these cases if they fail in the same way. @param {bigint[]} cases */
  const fails = async (cases) => {
    const trial = await runTrial(subject, cases);
    spent += trial.run.seconds;
    if (trial.fault === failure.fault) best = trial;
    return best === trial;
  };

  /**
   * Finds by halving the first of some ever larger inputs that fails. The last is known to.
   * @param {number} count
   * @param {(index: number) => bigint[]} inputAt
   */
  const firstFailing = async (count, inputAt) => {
    for (let [low, high] = [0, count - 1]; low < high && spent < PATIENCE_SECONDS; ) {
      const middle = Math.floor((low + high) / 2);
      if (await fails(inputAt(middle))) high = middle;
      else low = middle + 1;
    }
  };

  const { cases, check } = failure;
  const suspect = check.hint?.wrongFrom ?? check.firstWrong?.n;
  if (cases.length === 1 || (suspect && (await fails([suspect])))) return best;

  // A crash can lose the output that would have named the N. So the largest N comes down.
  const bounds = distinct(cases);
  await firstFailing(bounds.length, (index) => cases.filter((n) => n <= bounds[index]));
  if ((await fails(distinct(best.cases).slice(-1))) || best.run.stopped === 'time') return best;

  // Otherwise earlier cases matter, as when a variable is not reset. Cases go from both ends.
  const untrimmed = best.cases;
  await firstFailing(untrimmed.length, (index) => untrimmed.slice(0, index + 1));
  const head = best.cases;
  await firstFailing(head.length, (index) => head.slice(-1 - index));
  return best;
}
