// embed.html in a frame that may run scripts and nothing else, as course pages have it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { edit } from '../../scripts/lib/browser.js';
import { chromiumOnly, host } from '../support/browser.js';
import { chooseFile } from '../support/cases.js';
import { embedBy } from '../support/embed.js';
import { lessonSource } from '../support/programs.js';
import { eventually, Widget } from '../support/widget.js';

async function sandboxed(fragment) {
  const { page } = await host(
    `<textarea></textarea>
    <iframe sandbox="allow-scripts" src="embed.html#${fragment}" width="800" height="800"></iframe>`,
    { head: '' },
  );
  const widget = new Widget(await (await page.$('iframe')).contentFrame());
  await widget.find('.widget');
  return { page, widget };
}

/** Copies what is selected, as the reader would, and pastes it in the host. */
async function copiedByHand({ page, widget }) {
  await widget.find('[part=copy-text]:focus');
  await edit(page, 'copy');
  await page.click('textarea');
  await edit(page, 'paste');
  return page.$eval('textarea', (area) => area.value);
}

test('Mend works by a click and by Enter', async () => {
  const { page, widget } = await sandboxed('views=batch');
  const retype = async (text) => {
    await widget.click('line-input');
    await edit(page, 'selectAll');
    await page.keyboard.type(text);
  };
  await widget.set({ batch: `${'7\n'.repeat(400)}1x\n7\n2x` });
  await widget.shows(/2 problems/, 'error');
  await retype('1');
  await widget.press('Mend');
  await widget.shows(/1 problem/, 'error');
  await retype('2');
  await page.keyboard.press('Enter');
  await widget.shows(/403 cases/);
});

test('answers that cannot be copied are offered selected', chromiumOnly, async () => {
  const frame = await sandboxed('views=batch');
  await frame.widget.pressLabel('batch.copy');
  await frame.widget.shows(/refused to copy\. The text is selected/, '[role=status]');
  assert.equal(await copiedByHand(frame), 'NO\nYES\n');
});

test('of a long text the start is offered, and all is copied', chromiumOnly, async () => {
  const frame = await sandboxed('views=batch');
  const batch = '123456\n'.repeat(2000);
  await frame.widget.set({ batch });
  await frame.widget.pressLabel('batch.copy', {}, '.card');
  await frame.widget.shows(/Only the start is shown/, '.card');
  assert.equal(await copiedByHand(frame), batch);
});

test("so is the table's code", chromiumOnly, async () => {
  const frame = await sandboxed('show=code');
  await frame.widget.click('figure:last-child button');
  assert.equal(await copiedByHand(frame), lessonSource('even.py'));
});

test('Download says that the frame may forbid it', async () => {
  const { widget } = await sandboxed('views=batch');
  await widget.pressLabel('batch.download');
  await widget.shows(/If no file was saved.*Use Copy/, '[role=status]');
});

test('a file can be chosen or dropped', async () => {
  const { widget } = await sandboxed('views=batch');
  await chooseFile(widget, '5 6 7');
  await widget.shows(/3 cases/);
  await (await widget.find('.cases')).evaluate((area) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['5 6 7 8'], 'cases.txt'));
    area.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await widget.shows(/4 cases/);
});

test("the frame's address follows the reader, and adds nothing to the history", async () => {
  const { widget } = await sandboxed('n=8');
  const entries = () => widget.page.evaluate(() => history.length);
  const before = await entries();
  await widget.tab('trace');
  await widget.click('next');
  await eventually(async () =>
    assert.match(
      await widget.page.evaluate(() => location.hash),
      /view=trace.*step=1|step=1.*view=trace/,
    ),
  );
  assert.equal(await entries(), before);
});

test('the whole page in such a frame says why it cannot make an image', async () => {
  const { page } = await host(
    '<iframe sandbox="allow-scripts" src="index.html" width="800" height="1200"></iframe>',
    { head: '' },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await embedBy(new Widget(frame), 'image');
  await frame.click('#save-png');
  await eventually(async () =>
    assert.match(await frame.$eval('#image-status', (p) => p.textContent), /a tab of its own/),
  );
});
