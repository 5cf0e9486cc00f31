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
  await widget.watches(12, { winner: 1, moves: 7 });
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
  await widget.has('key', 'part', ['key']);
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

test('the words for a cell, for other rules and for the whole grid', async () => {
  const widget = await open('view=table&n=20');
  for (const [rules, step, words, part = 'caption'] of [
    ['divisor', 12, /^12 has a good move: it leaves 11, an L\. So 12 is a W/],
    ['no-one', 8, /^Every move from 8 is bad: it leaves a W \(6, 4\)\. So 8 is an L/],
    ['no-one', 5, /^5 has no move, so it is an L/],
    ['no-one', 5, /other than 1 and/, 'rules'],
    ['last-loses', 1, /^1 has no move, and here that wins/],
    ['last-loses', 1, /cannot move wins/, 'rules'],
  ]) {
    await widget.set({ rules, step });
    await widget.shows(words, part);
  }
  await widget.set({ rules: 'divisor', n: 4, step: 3, show: 'grid' });
  await widget.has('grid', 'aria-label', [
    'A table of the numbers 1 to 4. W, a win for whoever faces it: 2. L, a loss: 1, 3.',
  ]);
});

test('the words for a reader who fills the table', async () => {
  const widget = await open('view=table&n=2&fill=reader');
  const mark = (wins) => widget.click(`[part=mark][data-wins=${wins}]`);
  await mark(false);
  await widget.shows(/^You face 2\./, 'caption');
  await mark(false);
  await widget.shows(/^Not quite\. 2 has a good move/, 'caption');
  await mark(true);
  await widget.shows(/^The table is full, after 1 slip in all/, 'caption');
  await widget.press('Start again');
  await widget.has('cell', 'data-wins', [null, null]);
  const flawless = await open('view=table&n=1&fill=reader');
  await flawless.click('[part=mark][data-wins=false]');
  await flawless.shows(/^Every cell is right/, 'caption');
});
