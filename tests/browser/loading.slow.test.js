// What a page fetches, and what its reader sees meanwhile.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutShift } from '../../scripts/lib/browser.js';
import { chromiumOnly, open, url, visit } from '../support/browser.js';
import { appearing, eventually } from '../support/widget.js';

/** Hands each request for this file to `answer`. */
const intercepting = (file, answer) => async (page) => {
  await page.setCacheEnabled(false);
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    request.url().endsWith(`/${file}`) ? answer(request, page) : request.continue(),
  );
};

const isVisible = (page, selector) =>
  page.$eval(selector, (node) => node.checkVisibility({ visibilityProperty: true }));

test('the dialogs are fetched once, when the first is opened', chromiumOnly, async () => {
  let fetched = 0;
  const before = intercepting('dialogs.js', (request) => request.continue(void fetched++));
  const { page } = await open('', { before });
  assert.equal(fetched, 0);
  for (const button of ['#embed', '#make-exercise']) {
    await page.click(button);
    await (await appearing(page, 'dialog[open] .close')).click();
  }
  assert.equal(fetched, 1);
});

test('a dialog that does not load says so, and can be tried again', chromiumOnly, async () => {
  const answers = [
    (request) => request.abort(),
    (request) => request.respond({ contentType: 'text/javascript', body: '' }),
    (request) => request.continue(),
  ];
  const before = intercepting('dialogs.js', (request) => answers.shift()(request));
  const { page } = await open('', { before });
  while (answers.length > 1) {
    await page.click('#embed');
    await appearing(page, '#link-status::-p-text(could not be loaded)');
  }
  await page.click('#embed');
  await appearing(page, 'dialog[open]');
  assert.equal(await page.$eval('#link-status', (status) => status.textContent), '');
});

for (const name of ['index.html', 'lesson.html']) {
  test(
    `${name} shows its text before the widget comes, and little moves`,
    chromiumOnly,
    async () => {
      let wasShown;
      const afterPaint = async (request, page) => {
        await eventually(async () =>
          assert.ok(await page.evaluate(() => performance.getEntriesByType('paint').length)),
        );
        wasShown = await isVisible(page, 'footer');
        await request.continue();
      };
      const before = intercepting('divisor-game.js', afterPaint);
      const { page } = await visit(url + name, { before, width: 375, height: 667 });
      const shift = await layoutShift(page);
      assert.ok(shift < 0.1, `${shift}`);
      assert.ok(wasShown);
    },
  );
}

test('the lesson can be read though one of its scripts does not load', chromiumOnly, async () => {
  for (const script of ['divisor-game.js', 'lesson.js']) {
    const before = intercepting(script, (request) => request.abort());
    const { page } = await visit(`${url}lesson.html`, { before });
    await eventually(async () => assert.ok(await isVisible(page, '#proof'), script));
  }
});

test('without its script, a widget says so, and leaves no dead button', chromiumOnly, async () => {
  const before = intercepting('divisor-game.js', (request) => request.abort());
  for (const name of ['index.html', 'embed.html', 'lesson.html']) {
    const { page } = await visit(url + name, { before });
    assert.match(await page.$eval('divisor-game', (tag) => tag.textContent), /did not load/, name);
    assert.ok(await isVisible(page, 'divisor-game'));
    if (name === 'index.html') assert.equal(await isVisible(page, '#embed'), false);
  }
});
