// The rows about how soon the page answers the reader: its longest stalls, and one step of a game.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { copyText, edit, launch } from '../lib/browser.js';
import { addressOf, medians, sampler, timesAsLong, withPage } from './measure.js';

/** @import { Page } from 'puppeteer-core' */

/** A browser that has just opened a tab or a page keeps the other cores busy for a while. */
const settle = () => sleep(700);

/** In the page: notes the longest gap between the ticks of a fast timer. */
function watch() {
  let last = performance.now();
  const record = Object.assign(globalThis, { longestStall: 0 });
  setInterval(() => {
    record.longestStall = Math.max(record.longestStall, performance.now() - last);
    last = performance.now();
  });
}

/** In the page: the longest gap, once every widget is drawn and the browser has painted them. */
async function longestStall() {
  for (const widget of document.querySelectorAll('divisor-game')) await widget.updateComplete;
  await new Promise((resolve) => setTimeout(resolve, 200));
  return Number(Reflect.get(globalThis, 'longestStall'));
}

/**
 * @param {Page} page
 * @param {string} text
 */
function untilShown(page, text) {
  /** @param {string} text */
  const isShown = (text) =>
    document.querySelector('divisor-game')?.shadowRoot?.textContent?.includes(text);
  return page.waitForFunction(isShown, { polling: 100, timeout: 120000 }, text);
}

/**
 * @param {string} text
 * @param {string} shown What the page shows when it is done.
 * @param {string} [view]
 * @returns {(page: Page) => Promise<void>}
 */
const pasting =
  (text, shown, view = 'batch') =>
  async (page) => {
    await page.goto(addressOf(`index.html#view=${view}`));
    await page.focus('>>> :is([part="input"], [part="batch-input"])');
    await edit(page, 'selectAll');
    await copyText(page, text);
    await settle();
    await page.evaluate(watch);
    await edit(page, 'paste');
    await untilShown(page, shown);
  };

/** @param {Page} page */
async function computing(page) {
  await page.goto(addressOf('index.html#view=trace&n=1e8'));
  await untilShown(page, 'Compute the perfect game');
  await page.click('>>> summary');
  const button = await page.$('::-p-text(Compute the perfect game)');
  await settle();
  await page.evaluate(watch);
  await button?.click();
  await untilShown(page, 'Every move is perfect');
}

/** In the page: takes the tag's name, so that the widget's script does nothing. */
const withoutWidget = () => customElements.define('divisor-game', class extends HTMLElement {});

/** @param {boolean} withFigures */
const loadingLesson = (withFigures) => async (/** @type {Page} */ page) => {
  if (!withFigures) await page.evaluateOnNewDocument(withoutWidget);
  await page.evaluateOnNewDocument(watch);
  await settle();
  await page.goto(addressOf('lesson.html'));
  await page.evaluate(longestStall);
  assert.equal(Boolean(await page.$('>>> [part~="cell"]')), withFigures);
};

/** @param {number} count */
const cases = (count) => `${count}\n${Array.from({ length: count }, sampler(1, 1e9)).join('\n')}\n`;

export async function* stalls() {
  const actions = {
    'a paste of 100,000 lines': pasting(cases(1e5), 'T = 100,000'),
    'a paste of 1,000,000 lines': pasting(cases(1e6), 'T = 1,000,000'),
    'a paste of 1,000,000 errors': pasting('7x\n'.repeat(1e6), 'first 100 problems'),
    'a first trace from 2^64−1': pasting('2^64-1', '18,446,744', 'trace'),
    'the perfect game from 10^8': computing,
    'loading the lesson': loadingLesson(true),
  };
  const browser = await launch('chromium');
  const trials = [loadingLesson(false), ...Object.values(actions)].map((act) => async () => {
    const page = await browser.newPage();
    await act(page);
    return page.evaluate(longestStall).finally(() => page.close());
  });
  const [bare, ...longest] = await medians(7, trials).finally(() => browser.close());
  for (const [index, name] of Object.keys(actions).entries()) {
    const work = `longest stall: ${name}, beside loading the lesson's text alone`;
    yield { work, ...timesAsLong(longest[index], bare), most: 5 };
  }
}

/**
 * In the page: the mean time of a step, with its style and layout, over the game from n.
 * @param {number} n
 */
async function stepTime(n) {
  const widget = /** @type {import('../../web/element/index.js').DivisorGameElement} */ (
    document.querySelector('divisor-game')
  );
  await Object.assign(widget, { n, step: 0 }).updateComplete;
  let total = 0;
  for (let step = 1; step <= widget.game.steps; step++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await Object.assign(widget, { step }).updateComplete;
    widget.getBoundingClientRect();
    total += performance.now() - start;
  }
  return total / widget.game.steps;
}

export async function* step() {
  const [long, short] = await withPage(async (page) => {
    await page.goto(addressOf('index.html#view=trace'));
    const trials = [1000, 12].map((n) => () => page.evaluate(stepTime, n));
    return medians(7, trials);
  });
  const work = 'a step of Watch from 1,000, beside one from 12';
  yield { work, ...timesAsLong(long, short), most: 3 };
}
