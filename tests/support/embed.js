// The Embed dialog of index.html.
import assert from 'node:assert/strict';
import { downloaded } from './browser.js';
import { eventually, openDialog, Widget } from './widget.js';

export const textOf = ({ page }, id) => page.$eval(id, (node) => node.textContent);
export const previewOf = ({ page }) => new Widget(page, '#embed-preview divisor-game');
export const isVisible = async ({ page }, id) => (await page.$(id)).isVisible();
export const isDisabled = ({ page }, id) => page.$eval(id, ({ disabled }) => disabled);

export const says = (widget, id, pattern) =>
  eventually(async () => assert.match(await textOf(widget, id), pattern));

/** Chooses `frame` or `image` in the open dialog, and gives its text once that can be copied. */
export async function take(widget, way) {
  const name = way === 'image' ? 'markdown' : way;
  await widget.page.click(`#ways [value="${way}"]`);
  await eventually(async () => assert.equal(await isDisabled(widget, `#copy-${name}`), false));
  return textOf(widget, `#${name}`);
}

/** Opens the dialog, and does the same. */
export async function embedBy(widget, way) {
  await openDialog(widget.page, '#embed');
  return take(widget, way);
}

/** Saves a `png` or a `gif`, and gives the file's name and bytes. */
export async function saveImage(widget, kind) {
  await widget.page.click(`#save-${kind}`);
  await says(widget, '#image-status', /^Saved as/);
  const [, name] = (await textOf(widget, '#image-status')).match(/^Saved as (.*)\.$/);
  return { name, bytes: await downloaded(name) };
}
