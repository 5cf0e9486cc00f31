// The longest time for which the page cannot answer the reader, in Chromium.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { copyText, edit, launch } from '../lib/browser.js';
import { DIST } from '../lib/dist.js';
import { sampler } from './measure.js';

/** @typedef {import('puppeteer-core').Page} Page */

/**
 * A job gets its page ready, and gives what is to be timed.
 * @typedef {{ fragment: string, ready: (page: Page) => Promise<() => Promise<unknown>> }} Job
 */

/**
 * @param {string} text
 * @param {string} shown What the page shows when it is done.
 * @param {string} [fragment]
 * @returns {Job}
 */
const pasting = (text, shown, fragment = 'view=batch') => ({
  fragment,
  async ready(page) {
    await page.focus('>>> :is([part="input"], [part="batch-input"])');
    await edit(page, 'selectAll');
    await copyText(page, text);
    return () => edit(page, 'paste').then(() => untilShown(page, shown));
  },
});

/**
 * @param {Page} page
 * @param {string} text
 */
function untilShown(page, text) {
  /** @param {string} text */
  const isShown = (text) =>
    document.querySelector('divisor-game')?.shadowRoot?.textContent?.includes(text);
  return page.waitForFunction(isShown, { polling: 100 }, text);
}

/** @param {number} count */
const cases = (count) => `${count}\n${Array.from({ length: count }, sampler(1, 1e9)).join('\n')}\n`;

/** @type {Record<string, Job>} */
const JOBS = {
  'a paste of 100,000 lines': pasting(cases(1e5), 'T = 100,000'),
  'a paste of 1,000,000 lines': pasting(cases(1e6), 'T = 1,000,000'),
  'a paste of 1,000,000 errors': pasting('7x\n'.repeat(1e6), 'first 100 problems'),
  'a first trace from 2^64−1': pasting('2^64-1', '18,446,744', 'view=trace'),
  'solveExactly for 10^8': {
    fragment: 'view=trace&n=1e8',
    ready: async (page) => async () => {
      await page.click('::-p-text(Compute the perfect game)');
      await untilShown(page, 'Every move is perfect');
    },
  },
};

/** In the page: notes the longest gap between the ticks of a fast timer. */
function watch() {
  let [last, longest] = [performance.now(), 0];
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  return () => new Promise((resolve) => setTimeout(() => resolve(longest), 200));
}

/** @returns {Promise<import('./measure.js').Line[]>} */
export async function stalls() {
  const browser = await launch('chromium');
  const lines = [];
  for (const [name, { fragment, ready }] of Object.entries(JOBS)) {
    const times = [];
    for (let round = 0; round < 5; round++) {
      const page = await browser.newPage();
      await page.goto(`${pathToFileURL(join(DIST, 'index.html'))}#${fragment}`);
      const act = await ready(page);
      const longest = await page.evaluateHandle(watch);
      await act();
      times.push(Number(await longest.evaluate((read) => read())));
      await page.close();
    }
    const median = times.sort((a, b) => a - b)[2];
    lines.push({ work: `longest stall: ${name}`, result: `${median.toFixed(0)} ms (median of 5)` });
  }
  await browser.close();
  return lines;
}
