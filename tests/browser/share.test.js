import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open, url, visit } from '../support/browser.js';
import { appearing, eventually, openDialog } from '../support/widget.js';

// Links that people may have saved. Add to these, and never change one.
const SAVED_LINKS = {
  'n=12&view=trace&step=3': async (widget) => {
    await widget.shows(/12 − 3 = 9/, '[part=step]:first-child');
    await widget.positionIs(7);
    await widget.shows(/^3 \/ 7$/, '.counter');
  },
  'n=12&view=trace&step=3&hide-answer': (widget) => widget.says('guess', { n: 12 }),
  'n=10%5E9%2B7': async (widget) => {
    await widget.positionIs(1000000007);
    await widget.winnerIs(2);
  },
  'n=10^9+7&players=Ninja+1,Ninja%202': (widget) => widget.shows(/Ninja 2/, 'verdict'),
  'n=9&view=trace&opening=3%201&strategy=subtract-one': (widget) =>
    widget.shows(/0 \/ 6\b.*9 − 3 = 6.*6 − 1 = 5/),
  'n=9&views=play%20table&opening=3&opponent=person': async (widget) => {
    await widget.has('tab', 'data-view', ['play', 'table']);
    await widget.says('play.turn', { player: 2 }, '#turn');
    await widget.positionIs(6);
  },
  'n=12&view=batch&batch=1%0A7&answers=2%202&format=1-2&first-number=case': (widget) =>
    widget.says('check.right', { count: 2 }, 'check'),
  'n=6&view=play&moves=3%201%201': (widget) => widget.says('play.won', {}, 'verdict'),
  'n=12&view=trace&opening=1+1+1+1&moves=1+1+1+1&step=2': async (widget) => {
    await widget.shows(/10 − 1 = 9/, '[part=step]:nth-child(3)');
    await widget.positionIs(10);
    await widget.shows(/^2 \/ 9$/, '.counter');
  },
  'n=9&views=table&show=tree&memo': (widget) => widget.says('tree.saving', { count: 10 }),
  'n=2&view=trace&autoplay': (widget) => widget.shows(/1 \/ 1/),
};

test('saved links open as they were made', async () => {
  for (const [fragment, check] of Object.entries(SAVED_LINKS)) {
    await check(await open(fragment));
  }
});

test('a reload restores the state, and so does the copied link', async () => {
  const widget = await open();
  await widget.type('input', '10^2+8');
  await widget.click('[data-view="batch"]');
  await widget.paste('batch-input', '# a&b=c%\n7');
  await widget.click('[data-view="play"]');
  await widget.click('[data-subtract="27"]');
  await widget.click('[data-view="trace"]');
  await widget.click('next');
  const shown = await widget.text();
  await widget.page.reload();
  assert.equal(await widget.text(), shown);

  await widget.page.click('#copy-link');
  await appearing(widget.page, '::-p-text(Copied)');
  const copy = await visit(await widget.clipboard('input'));
  assert.equal(await copy.text(), shown);
  assert.equal(await copy.run(({ batch }) => batch), '# a&b=c%\n7');
});

test('editing the fragment changes the page', async () => {
  const widget = await open('n=12&view=trace&step=3&opening=1');
  await widget.page.evaluate(() => {
    location.hash = 'n=16&view=trace&step=3';
  });
  await widget.shows(/3 \/ 9/, '.counter');
});

test('a damaged link gives a message, and a page that works', async () => {
  for (const fragment of ['n=%E0%A4%A', 'nonsense', 'n=7&n=8', 'autoplay=no', 'theme=blue']) {
    const widget = await open(fragment);
    assert.match(await widget.page.$eval('#notice', (notice) => notice.textContent), /damaged/);
    await widget.find('verdict');
  }
  for (const [fragment, pattern] of [
    ['n=1x', /“1x”/],
    ['view=tra', /“tra” is not valid for view/],
    ['step=-1', /“-1”/],
    ['step=x', /“x”/],
  ]) {
    await (await open(fragment)).shows(pattern, 'error');
  }
});

test('a text too long for a link is left out, and the link says so', async () => {
  const widget = await open('view=batch');
  await widget.paste('batch-input', '123456789\n'.repeat(5000));
  await widget.shows(/5,000 cases/);
  await widget.page.click('#copy-link');
  await appearing(widget.page, '#link-status::-p-text(left out)');
  const copy = await visit(await widget.page.evaluate(() => location.href));
  assert.match(await copy.page.$eval('#notice', (notice) => notice.textContent), /too long/);
  assert.equal(await copy.value('batch-input'), '');
});

test('a link to a computed perfect game opens that game, on its step', async () => {
  const widget = await open('n=1100000&view=trace');
  await widget.openMore();
  await widget.pressLabel('exact.compute');
  await eventually(() => assert.match(widget.page.url(), /opening=/));
  await widget.click('next');
  await widget.keys('ArrowRight', 'ArrowRight');
  const copy = await visit(await widget.page.evaluate(() => location.href));
  await copy.find('step');
  assert.equal(await copy.text('lanes'), await widget.text('lanes'));
  assert.equal(await copy.text('.counter'), await widget.text('.counter'));

  await widget.page.bringToFront();
  await openDialog(widget.page, '#embed');
  const snippet = await widget.page.$eval('#snippet', (pre) => pre.textContent);
  const figure = await host(snippet, { head: '' });
  await figure.find('step');
  // The host is wider, so its lanes hold more numbers.
  const sums = '[part=step] bdi';
  assert.equal(await figure.text(sums), await widget.text(sums));
  assert.equal(await figure.text('.counter'), await widget.text('.counter'));
});

test('a link that is opened during playback stops on its step', async () => {
  const widget = await open('n=1000&view=trace');
  const stopped = await widget.text('play-pause');
  await widget.click('play-pause');
  await widget.stepIs(1);
  await widget.page.evaluate(() => {
    location.hash = 'n=1000&view=trace&step=20';
  });
  await widget.stepIs(20);
  assert.equal(await widget.text('play-pause'), stopped);
});

/** Notes every winner that is ever drawn. */
async function watchForWinners(page) {
  await page.evaluateOnNewDocument(() => {
    window.winners = [];
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name === 'data-winner') window.winners.push(value);
      setAttribute.call(this, name, value);
    };
  });
}

test('no answer is drawn before the link is read', async () => {
  for (const page of ['index.html', 'embed.html']) {
    const widget = await visit(`${url}${page}#n=12&hide-answer`, { before: watchForWinners });
    await widget.find('guess');
    assert.deepEqual(await widget.page.evaluate(() => window.winners), []);
    await widget.click('guess');
    await widget.winnerIs(1);
    assert.deepEqual(await widget.page.evaluate(() => window.winners), ['1']);
  }
});

test('whatever may have meant hide-answer hides the answer', async () => {
  const understood = ['hide-answer=1', 'hide-answer=TRUE', 'hide-answer=yes', 'hide-answer='];
  const damaged = [
    'hide-answer=0',
    'hide-answer=%E0',
    'hideAnswer',
    'hide_answer=1',
    'hide-ans',
    'hide-answer).',
    'amp;hide-answer',
  ];
  for (const part of [...understood, ...damaged]) {
    const widget = await open(`n=12&${part}`);
    await widget.find('guess');
    const notice = await widget.page.$eval('#notice', (notice) => notice.textContent);
    assert.equal(notice.includes('damaged'), damaged.includes(part), part);
  }
});
