import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open, url, visit } from '../support/browser.js';
import { eventually, Widget } from '../support/widget.js';

const entries = ({ page }) => page.evaluate(() => history.length);
const tab = (view) => `[part~="tab"][data-view="${view}"]`;

/** Goes back or forward, and waits for the widget to read as it did. */
async function travel(widget, by, text, part) {
  await widget.page.evaluate((by) => history.go(by), by);
  await eventually(async () => assert.equal(await widget.text(part), text));
}

test('each view is an entry, and Back and Forward return to it as it was', async () => {
  const widget = await open();
  const before = await entries(widget);
  await widget.type('input', '108');
  const single = await widget.text();
  await widget.pressLabel('single.watch');
  await widget.click('next');
  await widget.keys('Home', 'ArrowRight', 'ArrowRight');
  await widget.stepIs(2);
  const trace = await widget.text();
  await widget.click(tab('play'));
  await widget.click('[data-subtract="27"]');
  await widget.says('play.your-turn', {}, '#turn');
  const play = await widget.text('caption');
  assert.match(
    play,
    await widget.pattern('play.move', { player: 'you', from: 108, subtract: 27, to: 81 }),
  );
  assert.equal(await entries(widget), before + 2);

  await travel(widget, -1, trace);
  await travel(widget, -1, single);
  await travel(widget, 2, play, 'caption');
  assert.equal(await entries(widget), before + 2);
});

test('Back undoes the last arrow, whether it was clicked or pressed; typing makes no entry', async () => {
  const widget = await open();
  const before = await entries(widget);
  const nIs = (n) => eventually(async () => assert.equal(await widget.value('input'), n));
  await widget.click('input');
  await widget.type('input', '18');
  await widget.click('[part~="choice"][data-subtract="3"]');
  await nIs('15');
  await (await widget.find('[part~="choice"][data-subtract="5"]')).press('Enter');
  await nIs('10');
  assert.equal(await entries(widget), before + 2);

  for (const [by, n] of [
    [-1, '15'],
    [-1, '18'],
    [2, '10'],
  ]) {
    await widget.page.evaluate((by) => history.go(by), by);
    await nIs(n);
  }
  await widget.type('input', '77');
  assert.equal(await entries(widget), before + 2);
});

test('Back returns from a cell to the table, as far as it was filled', async () => {
  const widget = await open('n=12&view=table&step=8');
  const table = await widget.text();
  await widget.click('[data-n="6"]');
  await widget.has('cell', 'data-n', []);
  await travel(widget, -1, table);
});

test('Back returns to a batch that is too long for a link, with no complaint', async () => {
  const cases = '123456789\n'.repeat(5000);
  const widget = await open('view=batch');
  await widget.paste('batch-input', cases);
  await widget.shows(/5,000 cases/);
  const batch = await widget.text();
  await widget.click(tab('trace'));
  await travel(widget, -1, batch);
  assert.equal(await widget.run(({ batch }) => batch), cases);
  assert.equal(await widget.page.$eval('#notice', (notice) => notice.textContent), '');
});

test('Back from the trace of a case returns to the batch', async () => {
  const widget = await open('view=batch&batch=70%0A71');
  const batch = await widget.text();
  await widget.click('[part~="batch-output"] button');
  await widget.watches(70, { winner: 1 });
  await travel(widget, -1, batch);
});

test('Back to one view keeps the cases and the game of the others', async () => {
  for (const [view, work, kept, part] of [
    ['batch', (widget) => widget.paste('batch-input', '70\n'.repeat(9000)), /9,000 cases/],
    ['play', (widget) => widget.click('[data-subtract="3"]'), /12 − 3 = 9/, 'caption'],
  ]) {
    const widget = await open();
    const single = await widget.text();
    await widget.click(tab(view));
    await work(widget);
    await widget.shows(kept, part);
    await travel(widget, -1, single);
    await widget.click(tab(view));
    await widget.shows(kept, part);
  }
});

test('a long text goes neither into the address nor into the history', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '7\n'.repeat(1e6));
  await eventually(async () =>
    assert.match(await widget.page.evaluate(() => location.hash), /too-long/),
  );
  const written = await widget.page.evaluate(() => location.hash + JSON.stringify(history.state));
  assert.ok(written.length < 100, written);
});

test('an entry that the browser refuses at first is made later', async () => {
  const widget = await open();
  const before = await entries(widget);
  await widget.page.evaluate(() => {
    history.pushState = () => {
      delete history.pushState;
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await widget.click(tab('table'));
  await eventually(async () => assert.equal(await entries(widget), before + 1));
  assert.match(await widget.page.evaluate(() => location.hash), /view=table/);
});

test('embed.html makes no entries, and neither does index.html in a frame', async () => {
  const { page } = await host('<iframe src="index.html" width="700" height="700"></iframe>');
  const framed = new Widget(await (await page.$('iframe')).contentFrame());
  const stays = async (widget) => {
    const before = await entries(widget);
    await widget.click('choice');
    await widget.click(tab('table'));
    await widget.find('cell');
    assert.match(await widget.page.evaluate(() => location.hash), /view=table/);
    assert.equal(await entries(widget), before);
  };
  await stays(framed);
  await stays(await visit(`${url}embed.html`));
});

test('after Back, the address names the game on screen, also once it is the perfect one', async () => {
  const widget = await open('n=1e7&view=trace');
  await widget.tab('single');
  await widget.tab('trace');
  await widget.openMore();
  await widget.pressLabel('exact.compute');
  await widget.says('trace.perfect');
  await widget.page.evaluate(() => history.back());
  await widget.find('facts');
  await widget.page.evaluate(() => history.back());
  await widget.find('lanes');
  const copy = await visit(await widget.page.evaluate(() => location.href));
  await copy.find('lanes');
  assert.equal(await copy.text('lanes'), await widget.text('lanes'));
});

test('editing N in the address keeps a text that is too long for it', async () => {
  const cases = '123456789\n'.repeat(3000);
  const widget = await open('n=12&view=batch');
  await widget.paste('batch-input', cases);
  await eventually(() => assert.match(widget.page.url(), /too-long/));
  await widget.page.evaluate(() => location.assign(location.href.replace('n=12', 'n=15')));
  await eventually(async () => assert.equal(await widget.run(({ n }) => n), '15'));
  assert.ok((await widget.run(({ batch }) => batch)) === cases);
  assert.equal(await widget.page.$eval('#notice', (notice) => notice.textContent), '');
});
