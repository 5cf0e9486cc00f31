// The rows about images: how large a GIF comes out, and what a frame of a long one costs.
import { addressOf, timesAsLong, withPage } from './measure.js';

/** @param {string} game */
const saved = (game) =>
  withPage(async (page) => {
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(addressOf(`index.html#view=trace&${game}`));
    for (const button of ['#embed', '#ways [value=image]']) await page.locator(button).click();
    await page.waitForSelector('#save-gif:enabled');
    // The file is caught on its way to being saved.
    return page.evaluate(async () => {
      const start = performance.now();
      HTMLAnchorElement.prototype.click = () => {};
      document.getElementById('save-gif')?.click();
      const blob = await new Promise((resolve) => Object.assign(URL, { createObjectURL: resolve }));
      return { kB: blob.size / 1000, ms: performance.now() - start };
    });
  });

export async function* gif() {
  const { kB } = await saved('n=24');
  yield { work: 'Save GIF for the game from 24', figure: kB, unit: ' kB', most: 500 };
  const short = (await saved('n=21&strategy=subtract-one')).ms / 21;
  const long = (await saved('n=101&strategy=subtract-one')).ms / 101;
  const work = 'a frame of a GIF of 100 steps, beside one of 20 steps';
  yield { work, ...timesAsLong(long, short), most: 1.5 };
}
