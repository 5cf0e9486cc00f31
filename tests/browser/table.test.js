import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open } from '../support/browser.js';
import { lessonSource } from '../support/programs.js';
import { eventually } from '../support/widget.js';

test('cells fill one by one, with arrows to their look-ups, above the proof', async () => {
  const widget = await open('view=table&n=10');
  await widget.has('cell', 'data-wins', Array(10).fill(null));
  await widget.click('next');
  await widget.keys('ArrowRight');
  await widget.has('.decides', 'data-n', ['1']);
  await widget.keys('End', 'ArrowLeft');
  await widget.has('.consulted', 'data-n', ['6', '8']);
  await widget.has('.grid path', 'class', ['bad', 'bad']);
  await widget.has('.near .move', undefined, ['−3', '−1']);
  await widget.click('play-pause');
  await widget.has('cell', 'data-wins', Array(5).fill(['false', 'true']).flat());
  await widget.shows(/O\(N√N\).*O\(1\).*Why even numbers win/);
});

test('a large N shows the first hundred cells, and each opens its trace', async () => {
  const widget = await open('view=table&n=2^64-1&step=1000');
  await widget.shows(/Only the first 100 of 18,446,744,073,709,551,615 cells/);
  await widget.stepIs(100);
  await (await widget.find('[data-n="1"]')).focus();
  await widget.keys('ArrowDown', 'ArrowRight', 'Enter');
  await widget.watches(22, { winner: 1 });
});

test('the table fills its width, and no arrow crosses a cell', async () => {
  const widget = await open('view=table', { width: 375 });
  for (const [n, step] of [
    [6, 6],
    [12, 9],
    [30, 27],
    [60, 45],
    [100, 75],
    [100, 99],
  ]) {
    await widget.set({ n, step });
    const { spare, crossed } = await widget.run(({ shadowRoot }) => {
      const cells = [...shadowRoot.querySelectorAll('[part=cell]')];
      const texts = cells.flatMap((cell) =>
        [...cell.querySelectorAll(':scope > :not(.move)')].map((text) =>
          text.getBoundingClientRect(),
        ),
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

test("the code is the lesson's, and can be copied", async () => {
  const widget = await open('view=table');
  await widget.press('The code');
  await widget.click('[part=code] figure + figure button');
  await widget.shows(/Copied/, 'code');
  assert.equal(await widget.clipboard('input'), lessonSource('even.py'));
  const listings = await widget.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('pre')].map((pre) => `${pre.textContent}\n`),
  );
  assert.deepEqual(listings, ['recursion.py', 'table.py', 'even.py'].map(lessonSource));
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
      (node) => `${node.textContent} ${getComputedStyle(node).getPropertyValue('--_dg-letter')}`,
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
        const fits = [...cell.querySelectorAll(':scope > :not(.move)')].every(
          (text) => text.getBoundingClientRect().left >= left,
        );
        return { left, size: Math.min(width, height), fits, wins: cell.dataset.wins };
      }),
    );
    for (const { left, size, fits, wins } of cells) {
      assert.ok(size >= 22 && fits, `${n}: ${size} px`);
      assert.equal(wins, cells.find((top) => top.left === left).wins);
    }
  }
});

test('the words for a cell, for other rules and for the whole grid', async () => {
  const widget = await open('view=table&n=20');
  for (const [rules, step, words, part = 'caption'] of [
    ['divisor', 12, /^12 has a good move: it leaves 11, an L\. So 12 is a W/],
    ['no-one', 8, /^Every move from 8 leaves a W \(6, 4\)\. So 8 is an L/],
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
  await widget.shows(/^The table is full, after 1 slip\./, 'caption');
  await widget.press('Start again');
  await widget.has('cell', 'data-wins', [null, null]);
  const flawless = await open('view=table&n=1&fill=reader');
  await flawless.click('[part=mark][data-wins=false]');
  await flawless.shows(/^Every cell is right/, 'caption');
});

test('it is one row where that fits, and a look-up in another row has a label but no arc', async () => {
  const rows = (widget) =>
    widget.run(
      ({ shadowRoot }) =>
        new Set([...shadowRoot.querySelectorAll('[part=cell]')].map((cell) => cell.offsetTop)).size,
    );
  assert.equal(await rows(await open('view=table&n=20', { width: 1366, height: 657 })), 1);
  const phone = await open('view=table&n=12', { width: 375 });
  assert.equal(await rows(phone), 1);
  await phone.set({ n: 30, step: 27 });
  await phone.has('.far', undefined, ['18 W−9']);
  await phone.has('.grid path', 'class', ['bad', 'bad']);
  await phone.set({ step: 28 });
  await phone.has('.grid path', 'class', ['good']);
});

test('while it runs, a step looks back before it marks its cell, the last step too', async () => {
  const widget = await open('view=table&n=9&step=8');
  const looking = await widget.run(async (element) => {
    const { shadowRoot } = element;
    shadowRoot.querySelector('[part=play-pause]').click();
    await element.updateComplete;
    const text = (selector) => shadowRoot.querySelector(selector).textContent.replace(/\s+/g, ' ');
    return [text('.cell.now'), text('.unsaid'), shadowRoot.querySelectorAll('.grid path').length];
  });
  assert.deepEqual(looking, ['9 ?', 'So 9 is an L.', 2]);
  await widget.has('.cell.now', 'data-wins', ['false']);
  await widget.has('.unsaid', undefined, []);
});

test('the button says what it will do, and given cells can always be brought back', async () => {
  const widget = await host(
    '<divisor-game n="8" views="table" fill="reader" step="4"></divisor-game>',
  );
  const press = async (label, step) => {
    await widget.has('restart', undefined, [label]);
    await widget.run(({ shadowRoot }) => shadowRoot.querySelector('[part=restart]').click());
    await widget.has('.cell.now', 'data-n', [`${step + 1}`]);
  };
  await widget.click('[part=mark][data-wins=false]');
  await press('Back to the 4 given cells', 4);
  await press('Empty the whole table', 0);
  await press('Back to the 4 given cells', 4);
});

test("the closing count has this try's slips, and the event those of all tries", async () => {
  const widget = await open('view=table&n=1&fill=reader');
  await widget.run((element) =>
    element.addEventListener('divisor-game-done', ({ detail }) =>
      Object.assign(window, { detail }),
    ),
  );
  for (const name of ['[part=mark][data-wins=true]', '[part=mark][data-wins=false]', 'restart']) {
    await widget.click(name);
  }
  await widget.click('[part=mark][data-wins=false]');
  await widget.says('table.done', {}, 'caption');
  assert.equal(await widget.page.evaluate(() => window.detail.mistakes), 1);
});

test('with 100 cells on a small phone, the marks are in view, and it says that there are more', async () => {
  const widget = await open('view=table&n=995&fill=reader', { width: 320, height: 568 });
  await widget.says('table.partial', { cells: 100, n: 995 });
  await eventually(async () => {
    for (const name of ['mark', '.cell.now']) {
      const { y, height } = await widget.box(name);
      assert.ok(y + height <= 568, name);
    }
  });
});
