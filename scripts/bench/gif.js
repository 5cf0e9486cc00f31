// The rows about images: how large a GIF comes out, and what a frame of a long one costs.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../lib/browser.js';
import { DIST } from '../lib/dist.js';

export async function* gif() {
  const browser = await launch('chromium');
  /** @param {string} game */
  const saved = async (game) => {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(`${pathToFileURL(join(DIST, 'index.html'))}#view=trace&${game}`);
    for (const button of ['#embed', '#ways [value=image]']) await page.locator(button).click();
    await page.waitForSelector('#save-gif:enabled');
    // The file is caught on its way to being saved.
    return page.evaluate(async () => {
      const start = performance.now();
      HTMLAnchorElement.prototype.click = () => {};
      setTimeout(() => document.getElementById('save-gif')?.click());
      const blob = await new Promise((resolve) => Object.assign(URL, { createObjectURL: resolve }));
      return { kB: blob.size / 1000, ms: performance.now() - start };
    });
  };
  try {
    const { kB } = await saved('n=24');
    yield { work: 'Save GIF for the game from 24', figure: kB, unit: ' kB', most: 500 };
    const short = (await saved('n=21&strategy=subtract-one')).ms / 21;
    const long = (await saved('n=101&strategy=subtract-one')).ms / 101;
    const unit = `× a frame of 20 steps (${long.toFixed(0)} ms and ${short.toFixed(0)} ms)`;
    yield { work: 'A frame of a GIF of 100 steps', figure: long / short, unit, most: 1.5 };
  } finally {
    await browser.close();
  }
}
