// The rows about loading a page: how much it downloads, and how far its content moves meanwhile.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { layoutShift } from '../lib/browser.js';
import { DIST } from '../lib/dist.js';
import { serve } from '../lib/serve.js';
import { withPage } from './measure.js';

/** @param {string} name */
const kilobytes = (name) => gzipSync(readFileSync(join(DIST, name))).length / 1000;

/**
 * Measures on a slow phone whose cache is empty.
 * @template T
 * @param {(page: import('puppeteer-core').Page, url: string) => Promise<T>} measure
 */
async function onSlowPhone(measure) {
  const { url, server } = await serve(DIST, 0);
  return withPage(async (page) => {
    await page.setViewport({ width: 375, height: 667 });
    await page.emulateCPUThrottling(4);
    await page.emulateNetworkConditions({ download: 1.6e6 / 8, upload: 750e3 / 8, latency: 150 });
    return measure(page, url);
  }).finally(() => server.close());
}

export async function* size() {
  const figure = kilobytes('divisor-game.js');
  yield { work: 'divisor-game.js, gzipped', figure, unit: ' kB', most: 150 };
}

export async function* download() {
  const total = await onSlowPhone(async (page, url) => {
    let sum = 0;
    page.on('request', (request) => {
      if (request.url().startsWith(url)) sum += kilobytes(request.url().slice(url.length));
    });
    await page.goto(`${url}index.html`, { waitUntil: 'networkidle0' });
    return sum;
  });
  const widget = kilobytes('divisor-game.js');
  const work = 'all that the first screen downloads, gzipped, beside divisor-game.js alone';
  const unit = `× as much (${total.toFixed(0)} kB and ${widget.toFixed(0)} kB)`;
  yield { work, figure: total / widget, unit, most: 1.2 };
}

export async function* shift() {
  for (const address of ['index.html', 'lesson.html', 'lesson.html#proof']) {
    const figure = await onSlowPhone(async (page, url) => {
      await page.goto(url + address, { waitUntil: 'networkidle0' });
      return layoutShift(page);
    });
    yield { work: `layout shift of ${address} on a slow phone`, figure, unit: '', most: 0.1 };
  }
}
