// The Embed dialog's images, and their Markdown.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GifReader } from 'omggif';
import { fileUrl, open, visit } from '../support/browser.js';
import {
  embedBy,
  isDisabled,
  isVisible,
  previewOf,
  saveImage,
  says,
  take,
  textOf,
} from '../support/embed.js';
import { eventually, openDialog } from '../support/widget.js';

/** Checks the file's name, but for its last five characters, and gives its bytes. */
async function save(widget, file) {
  const { name, bytes } = await saveImage(widget, file.slice(-3));
  assert.equal(name.replace(/-\w{5}\./, '.'), `divisor-game-${file}`);
  return bytes;
}

/** A PNG's size and pixels, as the browser decodes them. */
async function decoded({ page }, png) {
  const { pixels, ...size } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { buffer } = context.getImageData(0, 0, width, height).data;
    return { width, height, pixels: new Uint8Array(buffer).toBase64() };
  }, png.toString('base64'));
  return { ...size, pixels: Buffer.from(pixels, 'base64') };
}

/** How many colour values are clearly different. */
const distance = (a, b) => a.filter((value, at) => Math.abs(value - b[at]) > 64).length;

test('a PNG is twice the size, on a solid ground that is light or dark, from file:// too', async () => {
  const widget = await visit(`${fileUrl}index.html#n=12`);
  await embedBy(widget, 'image');
  const previewWidth = await previewOf(widget).run(({ offsetWidth }) => offsetWidth);
  for (const theme of ['dark', 'light']) {
    await widget.page.click(`#${theme}`);
    await take(widget, 'image');
    const { width, pixels } = await decoded(widget, await save(widget, 'solve-12.png'));
    assert.equal(width, 2 * (previewWidth + 24));
    assert.ok(pixels.every((value, at) => at % 4 < 3 || value === 255));
    assert.equal(pixels[0] < 128, theme === 'dark');
    assert.ok(pixels.some((value, at) => at % 4 === 0 && Math.abs(value - pixels[0]) > 180));
  }
});

test('it has the step of the preview, and none of the controls', async () => {
  const pngOf = async (fragment, act) => {
    const widget = await open(`n=12&views=trace&${fragment}`);
    await embedBy(widget, 'image');
    await act?.(previewOf(widget));
    await take(widget, 'image');
    return save(widget, act || fragment.includes('step') ? 'watch-12-step-1.png' : 'watch-12.png');
  };
  const stepped = await pngOf('show=input+lanes+caption+controls+options', (preview) =>
    preview.click('next'),
  );
  assert.ok(stepped.equals(await pngOf('show=lanes+caption&step=1')));
  assert.ok(!stepped.equals(await pngOf('show=lanes+caption')));
});

test('a PNG of Cases has its last answer, however its heights are rounded', async () => {
  for (const [width, count, lineHeight] of [
    [390, 4, 'normal'],
    [1200, 4, '1.4719'],
    [1200, 200, '1.4719'],
  ]) {
    const pngs = [];
    // The two lists differ in one digit of the last case.
    for (const last of [7000, 7008]) {
      const widget = await open(`view=batch&batch=${'7000%0A'.repeat(count - 1)}${last}`, {
        width,
      });
      await embedBy(widget, 'image');
      await widget.run(({ shadowRoot }, lineHeight) => {
        shadowRoot.adoptedStyleSheets[0].insertRule(
          `.widget pre { line-height: ${lineHeight} !important }`,
        );
      }, lineHeight);
      pngs.push(await save(widget, 'cases.png'));
    }
    assert.ok(!pngs[0].equals(pngs[1]), `${count} cases at ${width} px`);
  }
});

test('an image keeps the moves of a game that a script would not, as each preview shows', async () => {
  const widget = await open('n=12&view=play&moves=3+1');
  await openDialog(widget.page, '#embed');
  await widget.page.click('#pieces [value="input"]');
  await previewOf(widget).has('#faced [data-n]', 'data-n', ['12']);
  const markdown = await take(widget, 'image');
  await previewOf(widget).has('#faced [data-n]', 'data-n', ['8']);
  assert.match(
    markdown,
    await widget.pattern('play.move', { player: 'you', from: 12, subtract: 3, to: 9 }),
  );
  assert.match(markdown, /moves=3%201/);
  assert.equal(await isVisible(widget, '#goes-fresh'), false);
});

test("a replay's preview names the players as its image does", async () => {
  const widget = await open('n=4&view=trace&opening=1+1+1&moves=1+1+1');
  await widget.says('player.you', {}, 'verdict');
  const verdict = ['trace.verdict-from', { n: 4, player: 1, count: 3 }];
  assert.match(await embedBy(widget, 'image'), await widget.pattern(...verdict));
  await previewOf(widget).says(...verdict, 'verdict');
});

test('an alt text is made of sentences', async () => {
  for (const [fragment, alt, last] of [
    [
      'view=batch',
      'The divisor game. T = 2, then 2 cases. The first line is the number of cases. Judges call it T. 9: NO. 2: YES.',
    ],
    [
      'view=play&show=input+caption+blocks',
      'The divisor game from 12. One block of 12.',
      'play.rules',
    ],
  ]) {
    const widget = await open(fragment);
    const expected = last ? `${alt} ${await widget.label(last)}` : alt;
    assert.equal((await embedBy(widget, 'image')).match(/\[!\[(.*?)\]/)[1], expected);
  }
});

test('a figure of controls alone gives no image', async () => {
  const widget = await open('views=trace&show=input+controls');
  await openDialog(widget.page, '#embed');
  await widget.page.click('#ways [value="image"]');
  await says(widget, '#image-notice', /would be empty/);
  for (const id of ['#save-png', '#save-gif']) assert.ok(await isDisabled(widget, id));
});

test('an image has one view, so a kept tab that is empty does not stand in its way', async () => {
  const widget = await open('views=table+trace&show=grid');
  await openDialog(widget.page, '#embed');
  await widget.page.click('#keep-tabs');
  await says(widget, '#embed-refusal', /would be empty/);
  assert.match(await take(widget, 'image'), /views=table&/);
  await says(widget, '#embed-refusal', /^$/);
});

test('an answer that is to be guessed stays out of the image and its text', async () => {
  const widget = await open('n=35');
  await openDialog(widget.page, '#make-exercise');
  await widget.page.click('#embed-exercise');
  await take(widget, 'image');
  const unguessed = await save(widget, 'solve-35.png');
  await previewOf(widget).click('guess');
  await previewOf(widget).winnerIs(2);
  await widget.page.click('#ways [value="script"]');
  const markdown = await take(widget, 'image');
  assert.match(markdown, await widget.pattern('guess', { n: 35 }));
  assert.doesNotMatch(markdown, await widget.pattern('verdict', { n: 35, player: 2 }));
  assert.doesNotMatch(markdown, /\([WL]\)/);
  assert.ok(unguessed.equals(await save(widget, 'solve-35.png')));
  assert.ok(await isDisabled(widget, '#save-gif'));
});

for (const [view, pieces, steps] of [
  ['watch', 'choices+lanes+caption', 3],
  ['table', 'grid', 4],
]) {
  test(`a GIF of “${view}” loops from its first step to its last`, async () => {
    const figure = `n=4&views=${view}&show=${pieces}`;
    const widget = await open(`${figure}&step=2`);
    await embedBy(widget, 'image');
    await widget.page.click('#copy-markdown');
    await says(widget, '#markdown-status', /Copied/);
    const gif = new GifReader(await save(widget, `${view}-4.gif`));
    await says(widget, '#markdown', /\.gif\)/);
    await says(widget, '#markdown-status', /^$/);
    assert.equal(gif.loopCount(), 0);
    assert.equal(gif.numFrames(), steps + 1);

    const screen = new Uint8Array(4 * gif.width * gif.height);
    const frames = Array.from({ length: steps + 1 }, (_, step) => {
      assert.ok(gif.frameInfo(step).delay >= 50);
      gif.decodeAndBlitFrameRGBA(step, screen);
      return screen.slice();
    });
    for (const step of [0, steps]) {
      const still = await open(`${figure}&step=${step}`);
      await embedBy(still, 'image');
      const { pixels } = await decoded(
        still,
        await save(still, `${view}-4${step ? `-step-${step}` : ''}.png`),
      );
      assert.ok(distance(pixels, frames[step]) < distance(pixels, frames[1]) / 20, `Step ${step}`);
    }
  });
}

test('a GIF of 100 steps shows its progress and can be cancelled', async () => {
  const widget = await open('n=101&views=trace&strategy=subtract-one&show=caption');
  await embedBy(widget, 'image');
  await widget.page.click('#save-gif');
  await eventually(async () =>
    assert.ok(await widget.page.$eval('#gif-progress', ({ value }) => value > 0)),
  );
  await widget.page.click('#cancel-gif');
  await says(widget, '#image-status', /Cancelled/);
  assert.ok(await isVisible(widget, '#save-gif'));
  assert.equal(await widget.page.$('.stage'), null);
});

test('Cancel answers before the first frame, while the heights are measured', async () => {
  const widget = await open('n=101&views=trace&strategy=subtract-one');
  await embedBy(widget, 'image');
  await widget.page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => document.body.classList.add('drawn');
    document.getElementById('save-gif').click();
    setTimeout(() => document.getElementById('cancel-gif').click());
  });
  await says(widget, '#image-status', /Cancelled/);
  assert.equal(await widget.page.$('.drawn'), null);
});

test('a change of the figure cancels a GIF, and says so', async () => {
  const widget = await open('n=101&views=trace&strategy=subtract-one&show=caption');
  await embedBy(widget, 'image');
  await widget.page.click('#save-gif');
  await widget.page.click('#dark');
  await says(widget, '#image-status', /Cancelled/);
});

test('a piece that is ticked is in the image, and saving keeps the focus', async () => {
  const widget = await open('n=12&view=trace');
  await embedBy(widget, 'image');
  const folded = await decoded(widget, await save(widget, 'watch-12.png'));
  await widget.page.click('#pieces [value=steps]');
  await take(widget, 'image');
  const unfolded = await decoded(widget, await save(widget, 'watch-12.png'));
  assert.ok(unfolded.height > folded.height);
  await says(widget, '#image-status', /Saved/);
  assert.equal(await widget.page.evaluate(() => document.activeElement.id), 'save-png');
});

test('one step more is refused before it starts', async () => {
  const widget = await open('n=102&views=trace&strategy=subtract-one');
  await embedBy(widget, 'image');
  assert.match(await textOf(widget, '#gif-notice'), /100 steps, and this game has 101/);
  assert.ok(await isDisabled(widget, '#save-gif'));
});

test('no GIF can be started while its game is still being computed', async () => {
  const widget = await open('n=6&view=trace');
  await embedBy(widget, 'image');
  const wasDisabled = await previewOf(widget).run(({ shadowRoot }) => {
    const field = shadowRoot.querySelector('[part~="input"]');
    field.value = '2^64-1';
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    return document.getElementById('save-gif').disabled;
  });
  assert.ok(wasDisabled);
  await says(widget, '#gif-notice', /100 steps/);
});

test("the Markdown describes the image and links to the figure; a user's text stays text", async () => {
  const players = '](x) <b>*_A, (B';
  const widget = await open(`n=6&view=trace&step=1&players=${encodeURIComponent(players)}`);
  const shown = await (await widget.find('caption')).evaluate((node) => node.textContent);
  const markdown = await embedBy(widget, 'image');
  const [, alt, file, href] = markdown.match(
    /^\[!\[([^[\]<*_\n]+)\]\(([^()\s]+)\)\]\(([^()\s]+)\)$/,
  );
  assert.match(file, /^divisor-game-watch-6-step-1-\w{5}\.png$/);
  const text = alt.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  assert.match(text, /^The divisor game from 6\. .*Even: 6 \(W\)/);
  assert.ok(text.includes(shown.replace(/\s+/g, ' ').trim()), text);
  const live = await visit(href);
  await live.stepIs(1);
  assert.equal(await live.run((element) => element.players), players);
});
