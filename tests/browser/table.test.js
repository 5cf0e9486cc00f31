import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open } from '../support/browser.js';

test('cells fill one by one, with arrows to their look-ups, above the proof', async () => {
  const widget = await open('view=table&n=10');
  await widget.has('cell', 'data-wins', Array(10).fill(null));
  await widget.click('next');
  await widget.keys('ArrowRight');
  await widget.has('.decides', 'data-n', ['1']);
  await widget.keys('End', 'ArrowLeft');
  await widget.has('.consulted', 'data-n', ['6', '8']);
  assert.equal((await widget.all('.grid svg > path')).length, 2);
  await widget.click('play-pause');
  await widget.has('cell', 'data-wins', Array(5).fill(['false', 'true']).flat());
  // One for each of 2 to 10, and two more for 9, where j = 3.
  await widget.shows(/11 look-ups for 10 cells.*Why even numbers win.*O\(N√N\).*O\(1\)/);
});

test('a large N shows the first hundred cells, and each opens its trace', async () => {
  const widget = await open('view=table&n=2^64-1&step=1000');
  await widget.shows(/Only the first 100 of 18,446,744,073,709,551,615 cells/);
  await widget.stepIs(100);
  await (await widget.find('[data-n="1"]')).focus();
  await widget.keys('ArrowDown', 'ArrowRight', 'Enter');
  await widget.shows(/^From 12, Player 1 wins in 7 moves/, 'verdict');
});

test('the table fills its width, and no arrow crosses a cell', async () => {
  const widget = await open('view=table', { width: 375 });
  for (const [n, step] of [
    [6, 6],
    [12, 9],
    [30, 21],
    [60, 45],
    [100, 75],
    [100, 99],
  ]) {
    await widget.set({ n, step });
    const { spare, crossed } = await widget.run(({ shadowRoot }) => {
      const cells = [...shadowRoot.querySelectorAll('[part=cell]')];
      const texts = cells.flatMap((cell) =>
        [...cell.children].map((text) => text.getBoundingClientRect()),
      );
      const boxes = cells.map((cell) => cell.getBoundingClientRect());
      const points = [...shadowRoot.querySelectorAll('.grid path')].flatMap((path) =>
        Array.from({ length: 200 }, (_, at) => {
          const { x, y } = path.getPointAtLength((at / 199) * path.getTotalLength());
          return new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
        }),
      );
      const inside =
        ({ x, y }) =>
        (box) =>
          x > box.left + 1 && x < box.right - 1 && y > box.top + 1 && y < box.bottom - 1;
      return {
        spare:
          shadowRoot.host.getBoundingClientRect().right -
          Math.max(...boxes.map(({ right }) => right)),
        crossed:
          points.length === 0 || points.some((point) => [...boxes, ...texts].some(inside(point))),
      };
    });
    assert.ok(spare < 3 && !crossed, `${n} ${step}`);
  }
});

test('the code can be copied', async () => {
  const widget = await open('view=table');
  await widget.press('Both solutions');
  await widget.click('[part=code] figure + figure button');
  await widget.shows(/Copied/, 'code');
  assert.equal(await widget.clipboard('input'), 'def first_wins(n):\n  return n % 2 == 0\n');
});

test('cells and marks have the colours of the key, which is there once, even for the grid alone', async () => {
  const widget = await host(`<divisor-game n="4" step="3" show="grid" view="table"
    style="--divisor-game-win: #010203; --divisor-game-loss: #040506"></divisor-game>`);
  await widget.has('key', undefined, ['W wins and L loses, for whoever faces it.']);
  await widget.set({ show: 'grid controls', fill: 'reader' });
  await widget.set({ step: 3 });
  const looks = (selector) =>
    widget.run(({ shadowRoot }, selector) => {
      const styles = [...shadowRoot.querySelectorAll(selector)].map((node) =>
        getComputedStyle(node),
      );
      return [...new Set(styles.map((style) => `${style.borderColor} ${style.backgroundColor}`))];
    }, selector);
  assert.deepEqual(await looks('[data-wins=false]'), ['rgb(4, 5, 6) rgba(0, 0, 0, 0)']);
  const [win, ...others] = await looks('[data-wins=true]');
  assert.match(win, /^rgb\(1, 2, 3\) color\(/);
  assert.deepEqual(others, []);
  const letters = await widget.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('[part=key] .letter')].map(
      (node) => `${node.textContent} ${getComputedStyle(node).getPropertyValue('--letter')}`,
    ),
  );
  assert.deepEqual(letters, ['W #010203', 'L #040506']);
});

test('on a small phone the cells can be touched, hold their text, and make stripes', async () => {
  const widget = await open('view=table', { width: 320 });
  // A phone's scroll bar takes no room.
  await widget.run(() => document.documentElement.style.setProperty('scrollbar-width', 'none'));
  for (const n of [8, 9, 11, 12, 30, 31, 100]) {
    await widget.set({ n, step: n });
    const cells = await widget.run(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part=cell]')].map((cell) => {
        const { left, width, height } = cell.getBoundingClientRect();
        const fits = [...cell.children].every((text) => text.getBoundingClientRect().left >= left);
        return { left, size: Math.min(width, height), fits, wins: cell.dataset.wins };
      }),
    );
    for (const { left, size, fits, wins } of cells) {
      assert.ok(size >= (n <= 30 ? 30 : 24) && fits, `${n}: ${size} px`);
      assert.equal(wins, cells.find((top) => top.left === left).wins);
    }
  }
});
