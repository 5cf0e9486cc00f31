// embed.html in a frame, with the recipes of docs/links.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumOnly, host, url } from '../support/browser.js';
import { examplesIn } from '../support/docs.js';
import { eventually, Widget } from '../support/widget.js';

const [RECIPE] = examplesIn('links', 'html');
const LISTENER = '<script>window.posted = []; onmessage = ({ data }) => posted.push(data)</script>';

async function framesIn(body, options) {
  const { page } = await host(body, { head: LISTENER, ...options });
  const frames = await Promise.all((await page.$$('iframe')).map((frame) => frame.contentFrame()));
  return { page, widgets: frames.map((frame) => new Widget(frame)) };
}

const isDark = ({ page }) =>
  page.evaluate(() => Number(getComputedStyle(document.body).color.match(/\d+/)) > 128);

test('it fits a narrow frame', async () => {
  const { widgets } = await framesIn(
    '<iframe src="embed.html#n=2^64-1&view=trace" width="320" height="300"></iframe>',
  );
  await widgets[0].winnerIs(2);
  const overflow = await widgets[0].page.$eval(
    'html',
    (html) => html.scrollWidth - html.clientWidth,
  );
  assert.equal(overflow, 0);
});

for (const sizing of ['content-box', 'border-box']) {
  test(`the recipe, pasted twice after another frame, fits each frame under ${sizing}`, async () => {
    const { widgets } = await framesIn(
      `<style>* { box-sizing: ${sizing} }</style><iframe srcdoc="Another" height="20"></iframe>
      <script>postMessage(null, '*')</script>
      ${RECIPE.replace('views=trace', 'views=table&show=grid')}${RECIPE}`,
    );
    for (const { page } of widgets.slice(1)) {
      await eventually(async () => {
        const spare = await page.evaluate(
          () => innerHeight - document.body.getBoundingClientRect().height,
        );
        assert.ok(spare >= 0 && spare < 1, `${spare}`);
      });
    }
  });
}

test("the recipe lets another origin's frame write to the clipboard", chromiumOnly, async () => {
  const elsewhere = url.replace('127.0.0.1', 'localhost');
  const { widgets } = await framesIn(RECIPE.replace('embed.html', `${elsewhere}embed.html`));
  await widgets[0].stepIs(0);
  assert.ok(
    await widgets[0].page.evaluate(() => document.featurePolicy.allowsFeature('clipboard-write')),
  );
});

test("theme overrides the system's, and stays in the address", chromiumOnly, async () => {
  for (const [system, theme] of [
    ['light', 'dark'],
    ['dark', 'light'],
  ]) {
    const before = (page) =>
      page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: system }]);
    const { widgets } = await framesIn(RECIPE.replace('theme=light', `theme=${theme}`), { before });
    await widgets[0].click('next');
    assert.equal(await isDark(widgets[0]), theme === 'dark');
    assert.match(await widgets[0].page.evaluate(() => location.hash), new RegExp(`theme=${theme}`));
  }
});

test("an article's switch changes the theme, and the game stays", async () => {
  const { page, widgets } = await framesIn(
    `${RECIPE}<script>${examplesIn('links', 'js')[0]}</script>`,
  );
  await widgets[0].click('next');
  assert.equal(await isDark(widgets[0]), false);
  await page.evaluate(() => window.setFrameThemes('dark'));
  await eventually(async () => assert.ok(await isDark(widgets[0])));
  await widgets[0].stepIs(1);
});

test("a frame that loads after the switch starts in the article's theme", async () => {
  const { widgets } = await framesIn(
    `<script>${examplesIn('links', 'js')[0]}; setFrameThemes('dark')</script>${RECIPE}`,
  );
  await eventually(async () => assert.ok(await isDark(widgets[0])));
});

test('it posts each answer, and the end of the exercise', async () => {
  const { page, widgets } = await framesIn(RECIPE.replace('views=trace', 'hide-answer'));
  await widgets[0].click('[part~="guess"][data-player="1"]');
  const detail = { task: 'winner', n: '12', given: '1', correct: true, helped: false };
  await eventually(async () => {
    const posted = await page.evaluate(() => window.posted);
    const answers = posted.filter((message) => message.detail);
    assert.deepEqual(answers, [
      { type: 'divisor-game-answer', detail },
      {
        type: 'divisor-game-done',
        detail: { task: 'winner', n: '12', solved: true, mistakes: 0, helped: false },
      },
    ]);
  });
});

test('it asks Canvas for the height of its content', async () => {
  const { page, widgets } = await framesIn('<iframe src="embed.html#views=trace"></iframe>');
  await widgets[0].stepIs(0);
  await eventually(async () => {
    const height = await widgets[0].page.$eval('body', (body) =>
      Math.ceil(body.getBoundingClientRect().height),
    );
    const posted = await page.evaluate(() => window.posted);
    assert.deepEqual(
      posted.findLast(({ subject }) => subject),
      { subject: 'lti.frameResize', height },
    );
  });
});
