// In the Embed dialog, what is ticked is what is drawn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GifReader } from 'omggif';
import { chromiumOnly, open } from '../support/browser.js';
import { embedBy, previewOf, saveImage, take, textOf } from '../support/embed.js';
import { openDialog } from '../support/widget.js';

const ticked = ({ page }) =>
  page.$$eval('#pieces :not([hidden]) > :checked', (boxes) =>
    boxes.map(({ value }) => value).join(' '),
  );

test('it starts with the pieces on screen, and draws no fold', async () => {
  for (const [fragment, closed, unfolded] of [
    [
      'view=trace',
      'input verdict choices lanes caption controls',
      / blocks chart steps grades options$/,
    ],
    ['view=single', 'input verdict choices caption', / facts$/],
    ['view=table', 'input grid caption controls options', / tree /],
  ]) {
    const widget = await open(fragment);
    await openDialog(widget.page, '#embed');
    assert.equal(await ticked(widget), closed);
    assert.ok((await textOf(widget, '#snippet')).includes(`show="${closed}"`));
    await widget.keys('Escape');
    await widget.click('details > summary');
    await openDialog(widget.page, '#embed');
    assert.match(await ticked(widget), unfolded);
    await previewOf(widget).has('details', 'class', []);
  }
});

test('unticking a piece does not make the figure grow', async () => {
  const widget = await open('view=trace');
  await openDialog(widget.page, '#embed');
  const height = () =>
    previewOf(widget).run((element) => element.updateComplete.then(() => element.offsetHeight));
  const before = await height();
  await widget.page.click('#pieces [value=input]');
  assert.ok((await height()) <= before);
});

test('one click leaves one picture, and the tree goes out as an image', async () => {
  const widget = await open('n=15&view=table&memo');
  await openDialog(widget.page, '#embed');
  await widget.page.click('#keep-tabs');
  await widget.page.click('#pictures [value=tree]');
  assert.match(await textOf(widget, '#snippet'), / views="table" show="tree".* step="15".* memo/);
  assert.match(await take(widget, 'image'), /9 also calls 6, which the memo answers/);
  assert.ok((await saveImage(widget, 'png')).bytes.length > 5000);
});

test('a GIF is saved while the preview runs, at the speed that the author chose', async () => {
  const widget = await open('n=6&view=trace');
  await widget.openMore();
  await widget.choose('2');
  await widget.openMore();
  await embedBy(widget, 'image');
  await previewOf(widget).click('play-pause');
  await take(widget, 'image');
  const { bytes } = await saveImage(widget, 'gif');
  assert.equal(new GifReader(bytes).frameInfo(0).delay, 175);
  await previewOf(widget).says('controls.play', {}, 'play-pause');
});

test('figures that differ have different names, and the Markdown names no GIF that was not saved', async () => {
  const fileIn = (markdown) => markdown.match(/\]\((.*?)\)\]/)[1];
  const widget = await open('n=2&view=trace');
  const light = fileIn(await embedBy(widget, 'image'));
  const gif = await saveImage(widget, 'gif');
  assert.equal(fileIn(await take(widget, 'image')), gif.name);
  await widget.page.click('#dark');
  const dark = fileIn(await take(widget, 'image'));
  assert.match(dark, /\.png$/);
  const cases = [];
  for (const batch of [7, 8])
    cases.push(fileIn(await embedBy(await open(`view=batch&batch=${batch}`), 'image')));
  assert.equal(new Set([light, dark, ...cases]).size, 4);
});

test("an image that is too large for iOS's canvas is drawn smaller", async () => {
  const widget = await open('n=2');
  await embedBy(widget, 'image');
  await widget.page.addStyleTag({ content: '.stage .ground { min-height: 12000px }' });
  const { bytes } = await saveImage(widget, 'png');
  const pixels = bytes.readUInt32BE(16) * bytes.readUInt32BE(20);
  assert.ok(pixels > 16e6 && pixels <= 16777216, `${pixels}`);
});

test(
  'on a phone, the buttons of the footer and the dialog can be touched',
  chromiumOnly,
  async () => {
    const before = (page) => page.setViewport({ width: 375, height: 667, hasTouch: true });
    const { page } = await open('view=trace', { before });
    await openDialog(page, '#embed');
    const heights = await page.$$eval('button', (all) =>
      all.map(({ offsetHeight }) => offsetHeight).filter(Boolean),
    );
    assert.equal(Math.min(...heights), 44);
  },
);
