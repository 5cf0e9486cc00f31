// What holds for the pages themselves, whatever the widget shows.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { chromiumOnly, fileUrl, open, site, url, visit } from '../support/browser.js';
import { allDrawn, appearing, openDialog } from '../support/widget.js';

const PAGES = ['index.html', 'embed.html', 'lesson.html'];
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:";

/** Each page, and each dialog, by the button that opens it. */
const SCREENS = [
  ...PAGES.map((name) => [name]),
  ['publish.html'],
  ['index.html', '#embed'],
  ['index.html', '#make-exercise'],
];

async function eachScreen(options, check) {
  for (const [name, button] of SCREENS) {
    const { page } = await visit(url + name, options);
    await allDrawn(page);
    if (button) await openDialog(page, button);
    await check(page, `${name} ${button ?? ''}`);
  }
}

test('on a phone, the widget starts near the top, under the rule and a link to the lesson', async () => {
  const widget = await open('', { width: 375, height: 667 });
  const top = await widget.run((widget) => widget.getBoundingClientRect().top);
  assert.ok(top <= 110, `${top}`);
  await widget.page.click('header a');
  await appearing(widget.page, 'h1::-p-text(Who wins)');
});

test("on a projector the page grows, and Watch's controls stay in view", async () => {
  const screen = { width: 1920, height: 1080 };
  const fontOf = (widget) =>
    widget.run(({ shadowRoot }) =>
      Number.parseFloat(getComputedStyle(shadowRoot.querySelector('.widget')).fontSize),
    );
  const widget = await open('n=1000&view=trace&step=3', screen);
  assert.ok((await fontOf(widget)) >= 22);
  assert.ok((await widget.box('.widget')).width >= screen.width * 0.6);
  const controls = await widget.box('#controls');
  assert.ok(controls.y + controls.height <= screen.height);
  // A frame's height follows its content, so its type must not follow its height.
  assert.equal(await fontOf(await visit(`${url}embed.html`, screen)), 16);
});

test('nothing is wider than a 320 px screen', () =>
  eachScreen({ width: 320 }, async (page, name) => {
    const overflows = await page.$$eval('html, dialog', (nodes) =>
      nodes.some((node) => node.scrollWidth > node.clientWidth),
    );
    assert.equal(overflows, false, name);
  }));

for (const value of ['light', 'dark']) {
  const before = (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
  test(`axe finds nothing on any ${value} page or dialog`, chromiumOnly, () =>
    eachScreen({ before, width: 375 }, async (page, name) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      assert.deepEqual(found, [], name);
    }),
  );
}

test('print has no buttons', chromiumOnly, () =>
  eachScreen({}, async (page, name) => {
    await page.emulateMediaType('print');
    // A button that is drawn, such as a cell of the table, is part of its picture.
    const printed = await page.$$eval('>>> button:not(.drawn)', (buttons) =>
      buttons.filter((button) => button.checkVisibility()).map(({ outerHTML }) => outerHTML),
    );
    assert.deepEqual(printed, [], name);
  }),
);

test('the pages work from file://', async () => {
  for (const name of PAGES) await (await visit(fileUrl + name)).find(':is(button)');
});

test('the pages keep to a strict Content Security Policy', async () => {
  const before = (page) =>
    page.evaluateOnNewDocument(() => {
      window.blocked = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.blocked.push(event.violatedDirective),
      );
    });
  const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  for (const [name, button] of SCREENS) {
    const html = readFileSync(join(site, name), 'utf8').replace('<title>', `${meta}<title>`);
    writeFileSync(join(site, `strict-${name}`), html);
    const widget = await visit(`${url}strict-${name}`, { before });
    if (button) await openDialog(widget.page, button);
    if (PAGES.includes(name)) await widget.find(':is(button)');
    assert.deepEqual(await widget.page.evaluate(() => window.blocked), [], name);
  }
});
