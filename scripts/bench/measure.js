// What the benchmark's rows share: the built solver, samples and a stopwatch.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../lib/browser.js';
import { DIST } from '../lib/dist.js';

/**
 * A measured figure, with a floor (`least` or `most`) that only a regression would cross.
 * @typedef {{ work: string, figure: number, unit: string, least?: number, most?: number }} Line
 */

/** @type {typeof import('../../web/solver/index.js')} */
export const game = await import(pathToFileURL(join(DIST, 'index.js')).href);

/**
 * The same whole numbers from `low` to below `high` on every run.
 * @param {number} low
 * @param {number} high
 */
export function sampler(low, high) {
  let state = 1n;
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return low + Math.floor((Number(state >> 11n) / 2 ** 53) * (high - low));
  };
}

/**
 * Each trial's median. The trials take turns, so a busy moment slows them alike.
 * @param {number} rounds
 * @param {(() => Promise<number>)[]} trials
 */
export async function medians(rounds, trials) {
  const results = trials.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of trials.entries()) results[index].push(await trial());
  }
  return results.map((values) => values.sort((a, b) => a - b)[Math.floor(rounds / 2)]);
}

/**
 * How many times as fast the first job is as the second.
 * @param {number} rounds
 * @param {(() => unknown)[]} jobs
 */
export async function race(rounds, ...jobs) {
  const trials = jobs.map((job) => async () => {
    const start = performance.now();
    await job();
    return performance.now() - start;
  });
  const [ours, theirs] = await medians(rounds, trials);
  const unit = `× as fast (${ours.toFixed(2)} ms and ${theirs.toFixed(2)} ms)`;
  return { figure: theirs / ours, unit };
}

/**
 * Lends a page in a new browser, whose cache is empty.
 * @template T
 * @param {(page: import('puppeteer-core').Page) => Promise<T>} use
 */
export async function withPage(use) {
  const browser = await launch('chromium');
  return use(await browser.newPage()).finally(() => browser.close());
}

/** @param {number} ours @param {number} theirs */
export const timesAsLong = (ours, theirs) => ({
  figure: ours / theirs,
  unit: `× as long (${ours.toFixed(1)} ms and ${theirs.toFixed(1)} ms)`,
});

/** @param {string} address Within dist/. */
export const addressOf = (address) => `${pathToFileURL(DIST)}/${address}`;
