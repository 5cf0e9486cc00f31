// On index.html, no reload, link or step through the history loses the reader's texts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumOnly, fileUrl, host, open, url, visit } from '../support/browser.js';
import { counting, holds } from '../support/cases.js';
import { eventually, Widget } from '../support/widget.js';

const LONG = `${counting(5000, 100000001).join('\n')}\n`;
const OUTPUT = 'NO\nYES\n'.repeat(4000);
const OFFER = 'Restore 5,000 lines: “100000001 100000002 100000003 100000004 …”';

const notice = ({ page }) => page.$eval('#notice', ({ textContent }) => textContent);
const follow = ({ page }, fragment) => page.evaluate((to) => location.assign(`#${to}`), fragment);
/** Goes back by one entry, and waits for the address to change. */
async function back({ page }) {
  const state = await page.evaluate(() => history.state);
  await page.evaluate(() => history.back());
  await eventually(async () =>
    assert.notDeepEqual(await page.evaluate(() => history.state), state),
  );
}

async function withLongText(text = LONG, options = {}, address = `${url}index.html`) {
  const widget = await visit(`${address}#view=batch`, options);
  await widget.paste('batch-input', text);
  await holds(widget, text);
  return widget;
}

test('a reload keeps a mended text and the output, also from file://, in that tab only', async () => {
  for (const address of [`${url}index.html`, `${fileUrl}index.html`]) {
    const widget = await withLongText(`7\nx\n${LONG}`, {}, address);
    await widget.type('line-input', '8');
    await widget.keys('Enter');
    await widget.pressLabel('check.title');
    await widget.paste('answers-input', OUTPUT);
    await holds(widget, OUTPUT, 'answers');
    for (let reloads = 0; reloads < 2; reloads++) {
      await widget.page.reload();
      await holds(widget, `7\n8\n${LONG}`);
      await holds(widget, OUTPUT, 'answers');
      assert.equal(await notice(widget), '');
    }
    await holds(await visit(address), '2\n9\n2\n');
  }
});

test('the texts outlast a visit to the lesson, by its link or by Back', async () => {
  const widget = await withLongText();
  const { page } = widget;
  await widget.choose('1-2');
  await Promise.all([page.waitForNavigation(), page.click('#lesson')]);
  await Promise.all([page.waitForNavigation(), page.click('nav a[href="index.html"]')]);
  await widget.tab('batch');
  await holds(widget, LONG);
  await holds(widget, '1-2', 'format');

  await page.goto(`${url}lesson.html`);
  await page.evaluate(() => history.back());
  await holds(widget, LONG);
  assert.equal(await notice(widget), '');
});

test("a link's own cases win, and the kept text goes to Restore, through a reload too", async () => {
  for (const byWayOfLesson of [false, true]) {
    const widget = await withLongText();
    if (byWayOfLesson) await widget.page.goto(`${url}lesson.html`);
    await widget.page.goto(`${url}index.html#view=batch&batch=70+71`);
    await holds(widget, '70 71');
    await widget.page.reload();
    await widget.has('restore', undefined, [OFFER]);
    await widget.click('restore');
    await holds(widget, LONG);
  }
});

test('restored texts are read as they were, and not as the link that replaced them was', async () => {
  const widget = await withLongText(`5000\n${LONG}`);
  await widget.pressLabel('check.title');
  await widget.paste('answers-input', 'NO\nYES\n'.repeat(2500));
  await widget.shows(/would accept/, 'check');
  await follow(widget, 'view=batch&batch=1+2&first-number=case&format=true-false');
  await holds(widget, '1 2');
  await widget.page.reload();
  await widget.press('5,001 lines');
  await widget.shows(/T = 5,000/);
  await widget.press('5,000 lines');
  await widget.shows(/would accept/, 'check');
});

test('a link that left its cases out does not pass the kept ones off as its own', async () => {
  const widget = await withLongText();
  await follow(widget, 'view=batch&batch=&too-long');
  await holds(widget, '');
  assert.match(await notice(widget), /too long for this link/);
  await widget.has('restore', undefined, [OFFER]);
});

test('a link without the Cases view takes no text along, and loses none', async () => {
  const widget = await withLongText();
  await follow(widget, 'views=table&n=9');
  await widget.click('next');
  assert.doesNotMatch(await widget.page.evaluate(() => location.hash), /batch|too-long/);
  await follow(widget, 'view=batch');
  await holds(widget, LONG);
});

test("a link's First number ends with its text, except on embed.html", async () => {
  for (const [page, afterwards, count] of [
    ['index.html', 'batch.counted', 2],
    ['embed.html', 'batch.uncounted', 3],
  ]) {
    const widget = await visit(`${url}${page}#view=batch&batch=1%0A7&first-number=case`);
    await widget.says('batch.uncounted', { count: 2 });
    await widget.page.reload();
    await widget.says('batch.uncounted', { count: 2 });
    await widget.paste('batch-input', '2\n9\n2');
    await widget.says(afterwards, { count });
  }
});

test("on embed.html, a reload does not make the reader's First number the author's", async () => {
  const widget = await visit(`${url}embed.html#view=batch&batch=1%0A7`);
  await widget.choose('case');
  await widget.page.reload();
  await widget.says('batch.uncounted', { count: 2 });
  await widget.paste('batch-input', '2\n9\n2');
  await widget.shows(/T = 2, then 2 cases/);
});

test('the texts are stored while the page is still open', async () => {
  const { page } = await withLongText();
  await eventually(async () =>
    assert.ok((await page.evaluate(() => sessionStorage['divisor-game/attribute/batch'])) === LONG),
  );
});

test('tab storage 1 opens whole', async () => {
  const { page } = await visit(`${url}publish.html`);
  await page.evaluate((items) => Object.assign(sessionStorage, items), {
    'divisor-game/id': '0.25',
    'divisor-game/edited': 'true',
    'divisor-game/attribute/batch': LONG,
    'divisor-game/attribute/first-number': 'case',
    'divisor-game/attribute/answers': '1 2',
    'divisor-game/attribute/format': '1-2',
    'divisor-game/restorable/batch/0': '{"batch":"2 7 8","first-number":"count"}',
    'divisor-game/restorable/answers/0': '{"answers":"NO","format":"yes-no"}',
  });
  await page.goto(`${url}index.html#view=batch`);
  const widget = new Widget(page);
  await holds(widget, LONG);
  assert.deepEqual(
    await widget.run((game) => [game.firstNumber, game.answers, game.format, game.restorable]),
    [
      'case',
      '1 2',
      '1-2',
      {
        batch: [{ batch: '2 7 8', 'first-number': 'count' }],
        answers: [{ answers: 'NO', format: 'yes-no' }],
      },
    ],
  );
});

test('Back through a shorter text keeps the long one', async () => {
  const widget = await open();
  await widget.tab('batch');
  await widget.paste('batch-input', '70\n71');
  await widget.click('[part~="batch-output"] button');
  await widget.tab('batch');
  await widget.paste('batch-input', LONG);
  await holds(widget, LONG);
  for (let steps = 0; steps < 3; steps++) await back(widget);
  await widget.tab('batch');
  await widget.shows(/5,000 cases/);
  await widget.has('restore', undefined, ['Restore “70 71”']);
});

test('Back to another link leaves the texts as they are, also from a later page', async () => {
  const widget = await open('view=batch&batch=70+71');
  await widget.find('batch-output');
  await follow(widget, 'view=batch&batch=72');
  await holds(widget, '72');
  await back(widget);
  await holds(widget, '72');
  await widget.has('restore', undefined, ['Restore “70 71”']);

  await widget.page.goto(`${url}publish.html`);
  await widget.page.goto(`${url}index.html#view=batch`);
  await widget.paste('batch-input', LONG);
  await holds(widget, LONG);
  await widget.page.evaluate(() => {
    window.isLater = true;
    history.go(-2);
  });
  await eventually(async () => assert.ok(await widget.page.evaluate(() => !window.isLater)));
  await holds(widget, LONG);
  await widget.has('restore', undefined, ['Restore “72”', 'Restore “70 71”']);
  assert.match(await widget.page.evaluate(() => location.hash), /too-long/);
});

/** Reloads, and gives the kinds of question that the browser asked. */
async function reloadAsked({ page }) {
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  return asked;
}

test(
  'the browser asks before leaving only a text that is too large to keep',
  chromiumOnly,
  async () => {
    assert.deepEqual(await reloadAsked(await withLongText()), []);

    const widget = await withLongText(LONG.repeat(200));
    assert.deepEqual(await reloadAsked(widget), ['beforeunload']);
    await holds(widget, '');
    assert.match(await notice(widget), /^A long text is missing/);
  },
);

test(
  'with storage turned off, the page works and asks only for a long text',
  chromiumOnly,
  async () => {
    const before = (page) =>
      page.evaluateOnNewDocument(() =>
        Object.defineProperty(window, 'sessionStorage', {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        }),
      );
    const widget = await withLongText('70 71', { before });
    assert.deepEqual(await reloadAsked(widget), []);
    await holds(widget, '70 71');
    assert.deepEqual(await reloadAsked(await withLongText(LONG, { before })), ['beforeunload']);
  },
);

test(
  'with storage almost full, a short text comes back from the address',
  chromiumOnly,
  async () => {
    const text = LONG.slice(0, 1000);
    const widget = await withLongText(text);
    await widget.page.evaluate(() => {
      sessionStorage.other = '';
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          sessionStorage.other += 'x'.repeat(size);
        } catch {
          // A smaller piece may still fit.
        }
      }
      sessionStorage.other = sessionStorage.other.slice(200);
    });
    assert.deepEqual(await reloadAsked(widget), []);
    await holds(widget, text);
  },
);

test("the widget in an author's page, and embed.html, store nothing", async () => {
  for (const opening of [
    () => host('<divisor-game view="batch"></divisor-game>'),
    () => visit(`${url}embed.html#view=batch`),
  ]) {
    const widget = await opening();
    await widget.page.evaluate(() => localStorage.clear());
    await widget.paste('batch-input', LONG);
    await holds(widget, LONG);
    await widget.page.reload();
    assert.equal(await widget.page.evaluate(() => sessionStorage.length + localStorage.length), 0);
  }
});
