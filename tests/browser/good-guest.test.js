// The widget leaves a host's styles, keys and time alone, and its page needs no storage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open } from '../support/browser.js';
import { eventually, openDialog } from '../support/widget.js';

test('storage that is refused costs only the storing', async () => {
  // Firefox throws from both when all cookies are blocked.
  const before = (page) =>
    page.evaluateOnNewDocument(() => {
      function refuse() {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      }
      window.BroadcastChannel = refuse;
      Object.defineProperty(window, 'sessionStorage', { get: refuse });
    });
  await (await open('n=35&views=single&hide-answer', { before })).says('guess', { n: 35 });
  const widget = await open('view=batch', { before });
  await widget.paste('batch-input', '7 8');
  await eventually(() => assert.match(widget.page.url(), /batch=7%208/));
  await openDialog(widget.page, '#embed');
});

test("a host's ::part rule gets the host's own custom properties", async () => {
  const widget = await host(`<style>
    :root { --accent: rgb(1, 2, 3) }
    ::part(play-pause) { background: var(--accent) }
  </style><divisor-game view="trace"></divisor-game>`);
  const button = await widget.find('play-pause');
  assert.equal(
    await button.evaluate((node) => getComputedStyle(node).backgroundColor),
    'rgb(1, 2, 3)',
  );
  const names = await widget.run(({ shadowRoot }) =>
    [...shadowRoot.adoptedStyleSheets[0].cssRules].flatMap(
      ({ cssText }) => cssText.match(/--[\w-]+/g) ?? [],
    ),
  );
  assert.deepEqual(
    [...new Set(names.map((name) => name.match(/^--(_dg|divisor-game)-/)?.[1] ?? name))].sort(),
    ['_dg', 'divisor-game'],
  );
});

const TURNS_PAGES = `<script>
  window.turned = 0;
  document.addEventListener('keydown', ({ key }) => key.startsWith('Arrow') && turned++);
</script>`;
const turned = ({ page }) => page.evaluate(() => window.turned);

test("the arrows go from move to move, and stay in the game through the solver's turn and the end", async () => {
  const widget = await host(`<divisor-game n="4" views="play"></divisor-game>${TURNS_PAGES}`);
  await widget.click('move');
  await widget.keys('ArrowRight');
  await widget.positionIs(2);
  await widget.has(':focus', 'data-subtract', ['1']);
  await widget.keys('Enter');
  await widget.winnerIs(1);
  await widget.keys('ArrowRight', 'Enter');
  await widget.positionIs(4);
  await widget.keys('ArrowRight', 'ArrowRight');
  await widget.has(':focus', 'data-subtract', ['2']);
  await widget.click('hint');
  await widget.keys('ArrowRight');
  assert.equal(await turned(widget), 0);
});

test('and from mark to mark, also once the table is full', async () => {
  const widget = await host(
    `<divisor-game n="2" views="table" fill="reader"></divisor-game>${TURNS_PAGES}`,
  );
  await widget.click('[part=mark][data-wins=false]');
  await widget.keys('ArrowLeft', 'Enter');
  await widget.says('table.done');
  await widget.keys('ArrowRight');
  await widget.has(':focus', 'part', ['restart']);
  assert.equal(await turned(widget), 0);
});

test('play() starts playback, also right after a property is set, and a second call does nothing', async () => {
  const widget = await host('<divisor-game views="trace"></divisor-game>');
  await widget.stepIs(0);
  const step = await widget.run((element) => {
    Object.assign(element, { n: 24, step: 2 });
    element.play();
    element.play();
    return element.step;
  });
  assert.equal(step, 3);
  await widget.stepIs(4);
});

test('playback waits while the page is hidden', async () => {
  const widget = await host('<divisor-game views="trace"></divisor-game>');
  await widget.stepIs(0);
  const steps = await widget.run((element) => {
    const timers = new Map();
    let last = 1e6;
    window.setTimeout = (then) => timers.set(++last, then) && last;
    window.clearTimeout = (id) => timers.delete(id);
    const stepAfterWaiting = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      for (const then of [...timers.values()]) then();
      return element.step;
    };
    element.play();
    return [true, true, false].map(stepAfterWaiting);
  });
  assert.deepEqual(steps, [1, 1, 2]);
});
