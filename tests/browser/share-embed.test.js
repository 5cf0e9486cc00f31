// The Embed dialog.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertDownloaded, fileUrl, host, open, site, visit } from '../support/browser.js';
import { isVisible, previewOf, says, textOf } from '../support/embed.js';
import { appearing, eventually, openDialog } from '../support/widget.js';

async function embed(widget) {
  await openDialog(widget.page, '#embed');
  return textOf(widget, '#snippet');
}

test('it gives the view on screen and the script, from file:// too', async () => {
  const players = encodeURIComponent('"><i>A, B&amp;');
  const widget = await visit(`${fileUrl}index.html#n=15&view=trace&step=2&players=${players}`);
  const IN_SIGHT = '#panel > :not(details)';
  const shown = await widget.text(IN_SIGHT);
  const snippet = await embed(widget);
  await widget.page.click('#download-script');
  await assertDownloaded('divisor-game.js', readFileSync(join(site, 'divisor-game.js'), 'utf8'));
  const embedded = await host(snippet, { head: '' });
  assert.equal(await embedded.text(IN_SIGHT), shown);
  assert.deepEqual(await embedded.all('tab'), []);
});

test('a trace carries no batch, unless the other tabs are kept; the tag is one line', async () => {
  const cases = '# {{ `a` }} *b*\r\n\n2*3\t9\n';
  const widget = await open(`view=trace&batch=${encodeURIComponent(cases)}&format=1-2`);
  assert.doesNotMatch(await embed(widget), /batch|format/);
  await widget.page.click('#keep-tabs');
  const snippet = await textOf(widget, '#snippet');
  assert.match(snippet, /^<script.*\n<divisor-game [^\r\n{}`*]*$/);
  const embedded = await host(snippet, { head: '' });
  assert.equal((await embedded.all('tab')).length, 5);
  assert.equal(await embedded.run(({ batch }) => batch), cases);
  await embedded.stepIs(0);
});

test('the ticked pieces are those of the preview and the snippet, and one always stays', async () => {
  const widget = await open('n=6&view=table&step=6');
  await embed(widget);
  const preview = previewOf(widget);
  await preview.find('proof');
  for (const box of await widget.page.$$('#pieces :not([hidden]) > :checked:not([value="grid"])'))
    await box.click();
  await widget.page.click('#pieces [value="grid"]');
  assert.ok(await widget.page.$eval('#pieces [value="grid"]', ({ checked }) => checked));
  await preview.has('proof', 'part', []);
  const snippet = await textOf(widget, '#snippet');
  assert.match(snippet, / show="grid"/);
  const shown = await preview.text();
  assert.equal(await (await host(snippet, { head: '' })).text(), shown);
});

test('keeping the other tabs keeps the ticks and the step, and so does dropping them', async () => {
  const widget = await open('n=12&view=trace&step=1');
  await embed(widget);
  await widget.page.click('#pieces ::-p-text(Even and odd lanes)');
  await previewOf(widget).click('next');
  for (const tabs of [5, 0]) {
    await widget.page.click('#keep-tabs');
    await previewOf(widget).stepIs(2);
    const embedded = await host(await textOf(widget, '#snippet'), { head: '' });
    await embedded.stepIs(2);
    assert.equal((await embedded.all('tab')).length, tabs);
    assert.deepEqual(await embedded.all('lanes'), []);
    await widget.page.bringToFront();
  }
});

test('a figure that would be empty is refused, until another piece is ticked', async () => {
  const widget = await open('views=play&show=verdict');
  await embed(widget);
  await says(widget, '#embed-refusal', /The figure would be empty/);
  assert.equal(await isVisible(widget, '#copy-snippet'), false);
  await widget.page.click('#pieces [value="lanes"]');
  await says(widget, '#embed-refusal', /^$/);
  assert.ok(await isVisible(widget, '#copy-snippet'));
});

test('so is an N that cannot be read', async () => {
  const widget = await open();
  await embed(widget);
  await previewOf(widget).type('input', 'abc');
  await says(widget, '#embed-refusal', /N cannot be read/);
  assert.equal(await isVisible(widget, '#copy-snippet'), false);
});

test('so is a figure with one empty tab', async () => {
  const widget = await open('views=table+trace&show=grid');
  await embed(widget);
  await widget.page.click('#keep-tabs');
  await says(widget, '#embed-refusal', /The Watch tab would be empty/);
});

test('so is a tab that is left alone with none of its pieces ticked', async () => {
  const widget = await open('views=table+trace&show=grid');
  await embed(widget);
  await widget.page.click('#keep-tabs');
  await previewOf(widget).tab('trace');
  await widget.page.click('#keep-tabs');
  await says(widget, '#embed-refusal', /The figure would be empty/);
});

test('on a phone, each word of the dialogs is whole, and nothing sticks out', async () => {
  for (const button of ['#embed', '#make-exercise']) {
    const { page } = await open('view=trace', { width: 320 });
    await openDialog(page, button);
    const faults = await page.$eval('dialog[open]', (dialog) => {
      const broken = [...dialog.querySelectorAll('.close, b')].filter((word) => {
        const range = new Range();
        range.selectNodeContents(word);
        return range.getClientRects().length > 1;
      });
      return [broken.length, dialog.scrollWidth - dialog.clientWidth];
    });
    assert.deepEqual(faults, [0, 0]);
  }
});

test('playback stops, and Copy gives the step that the preview shows', async () => {
  const widget = await open('n=1000&view=trace&autoplay');
  await widget.shows(/^[1-9]/, '.counter');
  const playing = await widget.text('play-pause');
  const [, step] = (await embed(widget)).match(/step="(\d+)"/);
  assert.notEqual(await widget.text('play-pause'), playing);
  await widget.stepIs(step);
  await previewOf(widget).click('next');
  await widget.page.click('#copy-snippet');
  await appearing(widget.page, '#snippet-status::-p-text(Copied)');
  await widget.page.click('#close');
  const copied = await widget.clipboard('input');
  assert.ok(copied.includes(` step="${Number(step) + 1}"`) && copied.includes(' autoplay'), copied);
});

test('a batch that is too long for a link is kept in a snippet', async () => {
  const cases = '123456789\n'.repeat(20000);
  const widget = await open('view=batch');
  await widget.paste('batch-input', cases);
  await widget.shows(/20,000 cases/);
  const snippet = await embed(widget);
  assert.equal(await textOf(widget, '#snippet-notice'), '');
  assert.equal(await (await host(snippet, { head: '' })).run(({ batch }) => batch), cases);
});

test('one character more is left out, and the dialog says so before any copying', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', `${'123456789\n'.repeat(20000)}7`);
  await widget.shows(/20,001 cases/);
  assert.match(await embed(widget), / batch=""/);
  assert.match(await textOf(widget, '#snippet-notice'), /left out: “batch”/);
});

test('where the browser refuses to copy, the snippet is selected', async () => {
  const widget = await open();
  await widget.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
  });
  const snippet = await embed(widget);
  await widget.page.click('#copy-snippet');
  await eventually(async () => assert.match(await textOf(widget, '#snippet-status'), /refused/));
  assert.equal(await widget.page.evaluate(() => `${getSelection()}`), snippet);
});

test('Back closes the dialog, which was about another view, and its preview goes', async () => {
  const widget = await open();
  await widget.click('[data-view="table"]');
  await embed(widget);
  await widget.page.evaluate(() => history.back());
  await eventually(async () =>
    assert.equal(await widget.page.$('dialog[open], dialog divisor-game'), null),
  );
});

test('with WebAssembly off, both dialogs open and offer nothing', async () => {
  const before = (page) => page.evaluateOnNewDocument(() => delete window.WebAssembly);
  for (const fragment of [
    'n=12',
    'view=trace&opening=3&step=1',
    'view=batch',
    'view=play&moves=3',
  ]) {
    const widget = await open(fragment, { before });
    await openDialog(widget.page, '#embed');
    for (const way of ['frame', 'image', 'script']) {
      await widget.page.click(`#ways [value="${way}"]`);
      await says(widget, '#embed-refusal', /does not run/);
    }
    await widget.keys('Escape');
    await openDialog(widget.page, '#make-exercise');
    await eventually(async () => assert.equal(await isVisible(widget, '#copy-exercise'), false));
  }
});
