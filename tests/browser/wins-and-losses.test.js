// One look for W and L in every picture, and the trace's choices.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumOnly, host, open, visit } from '../support/browser.js';
import { game } from '../support/package.js';
import { eventually } from '../support/widget.js';

const NUMBERS = ':is([part=position], [part=cell])';
const figure = (attributes, options) =>
  host(`<divisor-game ${attributes}></divisor-game>`, options);

test("a W and an L have the host's two colours in every picture, and each says once what they mean", async () => {
  const widget = await figure(
    'step="9" n="9" style="--divisor-game-win: red; --divisor-game-loss: blue"',
  );
  for (const show of ['choices', 'lanes', 'grid', 'choices lanes']) {
    await widget.set({ show });
    const looks = await widget.run(
      ({ shadowRoot }, numbers) =>
        [...shadowRoot.querySelectorAll(numbers)].map((node) => {
          const colour = getComputedStyle(node).getPropertyValue('--_dg-letter');
          // In the lanes, the letter stands once, on the lane that the number lies in.
          const { top, height } = node.getBoundingClientRect();
          const lanes = [...(node.closest('[part=lanes]')?.querySelectorAll('.lane') ?? [])];
          const lane = lanes.find(
            (lane) => Math.abs(lane.getBoundingClientRect().top - top) < height,
          );
          const letter = (lane ?? node).querySelector('.letter').textContent;
          return `${node.dataset.n % 2} ${node.dataset.wins} ${letter} ${colour}`;
        }),
      NUMBERS,
    );
    assert.deepEqual([...new Set(looks)].sort(), ['0 true W red', '1 false L blue'], show);
    await widget.has('key', undefined, ['W wins and L loses, for whoever faces it.']);
  }
});

test("every one of the loser's arrows is bad, and lands on a W", async () => {
  const widget = await open('view=trace&n=9');
  await widget.has('choice', 'aria-label', ['9 − 1 = 8 (W), bad', '9 − 3 = 6 (W), bad']);
  await widget.has('[part=choice] [part=position]', undefined, ['8 W', '6 W']);
  await widget.click('next');
  await widget.has('.root [part=position]', 'data-n', ['8']);
  await widget.has('.taken[part=choice]', 'aria-label', ['8 − 1 = 7 (L), good']);
  await widget.has('.amount:not(.ahead)', undefined, ['−1', '−1']);
});

test('the move that is played is always drawn, on a phone too', async () => {
  const widget = await figure('view="trace"', { width: 320 });
  for (const n of ['10^9', '2^64-1', '720720']) {
    const { steps } = game.trace(n);
    for (const step of [0, 1, 2, 3, 20]) {
      await widget.set({ n, step });
      await widget.has('.taken[part=choice]', 'data-subtract', [`${steps[step].subtract}`]);
    }
  }
});

test(
  'the number that was taken rises, at the speed chosen, unless motion is reduced',
  chromiumOnly,
  async () => {
    const widget = await open('view=trace&n=12');
    const stepForward = () =>
      widget.run(async (element) => {
        const find = (selector) => element.shadowRoot.querySelector(selector);
        const centre = (selector) => {
          const { x, y, width, height } = find(selector).getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        };
        const before = centre('.taken [part=position]');
        find('[part=next]').click();
        await element.updateComplete;
        const [rise] = find('.root').getAnimations();
        rise?.pause();
        const after = centre('.root [part=position]');
        return (
          rise && {
            gap: Math.hypot(after[0] - before[0], after[1] - before[1]),
            ms: rise.effect.getTiming().duration,
          }
        );
      });
    const usual = await stepForward();
    assert.ok(usual.gap < 3, `${usual.gap}`);
    await widget.openMore();
    await widget.choose('2');
    assert.equal((await stepForward()).ms, usual.ms / 2);
    await widget.click('previous');
    assert.equal(
      await (await widget.find('choices')).evaluate(
        (node) => node.getAnimations({ subtree: true }).length,
      ),
      0,
    );
    await widget.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    assert.equal(await stepForward(), undefined);
  },
);

test('in Play the numbers are unmarked until the game is over, and a replay keeps the names', async () => {
  const widget = await open('view=play&n=4&moves=1+1');
  await widget.has('position', 'data-wins', [null, null, null, null]);
  await widget.click('move');
  await widget.has('[part=lanes] [part=position]', 'data-wins', ['true', 'false', 'true', 'false']);
  await widget.pressLabel('play.replay');
  await widget.says('trace.replayed', { player: 'you', count: 3 }, 'verdict');
  await widget.says('step.to-odd', { player: 'you', from: 4, subtract: 1, to: 3 }, 'caption');
  await widget.says('player.solver', {}, 'steps');
  assert.doesNotMatch(await widget.text(), /Player/);
});

test('the blocks, the chart and the list are folded away, unless show names them', async () => {
  const widget = await figure('opening="3"');
  for (const view of ['trace', 'play']) {
    await widget.set({ view, show: null });
    await widget.has('details:not([open]) :is([part=blocks], [part=chart], [part=steps])', 'part', [
      'blocks',
      'chart',
      'steps',
    ]);
    await widget.set({ show: 'blocks chart steps' });
    await widget.has('details', 'open', []);
  }
});

test('the lanes draw no blank box, and show dots where the game goes on', async () => {
  const widget = await figure('n="1000" show="lanes"', { width: 500 });
  for (const [step, dots] of [
    [0, [false, true]],
    [15, [true, true]],
    [99, [true, false]],
  ]) {
    await widget.set({ step });
    await eventually(async () => {
      const seen = await widget.run(({ shadowRoot }) => ({
        dots: ['::before', '::after'].map(
          (edge) => getComputedStyle(shadowRoot.querySelector('.track'), edge).content !== 'none',
        ),
        blank: [...shadowRoot.querySelectorAll('[part=position]')].some(
          (box) => box.offsetHeight > 0 && box.firstElementChild.offsetWidth === 0,
        ),
      }));
      assert.deepEqual(seen, { dots, blank: false });
    });
  }
});

test("a perfect game's link computes nothing, and says which moves are not checked", async () => {
  const widget = await open('n=1100000&view=trace');
  await widget.openMore();
  await widget.pressLabel('exact.compute');
  await widget.says('exact.done');
  const copy = await visit(await widget.page.evaluate(() => location.href));
  await copy.says('trace.unchecked', { limit: 2 ** 20 });
  await copy.says('exact.compute');
  assert.doesNotMatch(await copy.text(), /sound/);
});
