// Every piece of Watch speaks of one move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/browser.js';
import { game } from '../support/package.js';
import { eventually } from '../support/widget.js';

const { steps } = game.trace(24);

for (const [ahead, more] of [
  [1, '+choices'],
  [0, ''],
]) {
  test(`${ahead ? 'beside' : 'without'} the choices, the sentence, the blocks and the list agree`, async () => {
    const widget = await open(`n=24&views=trace&show=caption+blocks+steps+lanes${more}`);
    for (const [index, { player, from, subtract }] of steps.entries()) {
      await widget.click(`[part=step]:nth-child(${index + 1}) button`);
      await widget.shows(new RegExp(`^${index + 1} Player ${player} ${from} −`), '[aria-current]');
      await widget.shows(new RegExp(`^Player ${player} `), 'caption');
      await widget.says('blocks.cut', { from: Number(from), subtract: Number(subtract) }, 'blocks');
      assert.equal(await widget.run(({ step }) => step), index + 1 - ahead);
    }
  });
}

test('a move that a remark names is drawn', async () => {
  for (const fragment of ['n=10^9&opening=2', 'n=720720&opening=1', 'n=10^7&opening=5000000']) {
    const widget = await open(`view=trace&${fragment}`);
    await widget.page.setViewport({ width: 320, height: 667 });
    await eventually(async () => {
      const [, named] = (await widget.text('#caption [part=grades]')).match(/ubtracting ([\d,]+)/);
      const drawn = await widget.all('choice', 'data-subtract');
      assert.ok(drawn.includes(named.replaceAll(',', '')), fragment);
    });
  }
});

test('the lanes stay inside a phone, and their lines clear of their labels', async () => {
  const faults = ({ shadowRoot }) => {
    const track = shadowRoot.querySelector('.track').getBoundingClientRect();
    const boxesOf = (selector) =>
      [...shadowRoot.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
    const outside = boxesOf('.chip').filter(({ right }) => right > track.right + 1);
    const points = [...shadowRoot.querySelectorAll('.track path')].flatMap((path) =>
      Array.from({ length: 21 }, (_, at) =>
        path
          .getPointAtLength((at * path.getTotalLength()) / 20)
          .matrixTransform(path.getScreenCTM()),
      ),
    );
    const crossed = boxesOf('.amount > span').filter(({ left, right, top, bottom }) =>
      points.some(({ x, y }) => x > left + 1 && x < right - 1 && y > top + 1 && y < bottom - 1),
    );
    return [outside.length, crossed.length];
  };
  for (const n of ['100000000000', '2^64-1']) {
    const widget = await open(`view=trace&n=${n}`);
    for (const width of [375, 1366]) {
      await widget.page.setViewport({ width, height: 667 });
      for (let step = 0; step < 12; step++) {
        await widget.set({ step });
        await eventually(async () =>
          assert.deepEqual(await widget.run(faults), [0, 0], `${n} ${step}`),
        );
      }
    }
  }
});

test('Strategy works on a game that is given whole, as a computed one is after a reload', async () => {
  const widget = await open(
    `view=trace&n=24&opening=${steps.map(({ subtract }) => subtract).join('+')}`,
  );
  await widget.openMore();
  await widget.choose('subtract-one');
  await widget.watches(24, { winner: 1, moves: 23 });
  await widget.choose('optimal');
  await widget.says('trace.opening', { count: steps.length });
});

test('a game that is cut short says that it goes on', async () => {
  const widget = await open('view=trace&n=10^9&strategy=subtract-one&step=10000');
  await widget.shows(/^The game goes on from here\.$/, 'caption');
});
