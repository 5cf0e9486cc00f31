// The pieces that `show` names, and how they fit a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open } from '../support/browser.js';
import { eventually } from '../support/widget.js';

const PIECES = {
  single: 'input verdict caption choices facts',
  trace: 'input verdict choices caption blocks lanes chart steps controls options',
  play: 'input caption blocks lanes chart steps controls options hint',
  table: 'input caption controls options grid proof code',
};
const ALL = [...new Set(Object.values(PIECES).join(' ').split(' '))];

const figure = (attributes) => host(`<divisor-game ${attributes}></divisor-game>`, { width: 375 });
const phone = async (fragment) => {
  const widget = await open(fragment);
  await widget.page.setViewport({ width: 375, height: 667 });
  return widget;
};

test('a piece is drawn alone, as a part of its name, and one that the view lacks is passed over', async () => {
  const widget = await figure('n="6" opening="3"');
  for (const [view, pieces] of Object.entries(PIECES)) {
    for (const show of ALL) {
      await widget.set({ view, show });
      const parts = await widget.all('[part]', 'part');
      // Play's controls are in two boxes.
      const drawn = [...new Set(parts)].filter((part) => [...ALL, 'tab', 'error'].includes(part));
      assert.deepEqual(drawn, pieces.split(' ').includes(show) ? [show] : [], `${view} ${show}`);
    }
  }
});

test('a figure finds its view, and has tabs only if its author names views', async () => {
  const widget = await figure('show="grid caption"');
  await widget.find('grid');
  await widget.set({ show: 'choices caption controls' });
  assert.equal(await widget.run(({ shown }) => shown.view), 'single');
  await widget.set({ views: 'table trace' });
  await widget.has('tab', 'data-view', ['table', 'trace']);
});

test('without the field, N is fixed', async () => {
  const widget = await figure('views="single table trace" show="choices grid"');
  await widget.click('choice');
  await widget.tab('table');
  await widget.click('cell');
  assert.deepEqual(await widget.run(({ n, view }) => [n, view]), ['12', 'table']);
});

test("without grades, the proof's own strategy is not faulted", async () => {
  const widget = await figure('view="trace" strategy="subtract-one" step="2"');
  const grades = ['trace.short', 'step.slower', 'quality.inferior'];
  for (const key of grades) await widget.says(key, {}, 'grades');
  await widget.set({ show: 'verdict caption steps' });
  await widget.has('grades', 'part', []);
  for (const key of [...grades, 'step.shorter']) await widget.doesNotSay(key);
});

test('figures are small', async () => {
  const widget = await figure('');
  const heightOf = async (properties) => {
    await widget.set({ step: 99, ...properties });
    return widget.run(({ offsetHeight }) => offsetHeight);
  };
  assert.ok((await heightOf({ n: 6, show: 'grid' })) <= 150);
  for (const n of ['1', '12', '60', '720720', '2^64-1']) {
    assert.ok((await heightOf({ n, show: 'lanes caption controls' })) <= 300, n);
    for (const show of ['choices', 'blocks', 'lanes', 'chart', 'grid']) {
      const height = await heightOf({ n, show });
      assert.ok(height > 40 && height <= 420, `${n} ${show} ${height}`);
    }
  }
});

test('on a phone, the picture, its sentence and the controls are in view together', async () => {
  const widget = await phone();
  for (const n of ['12', '100', '720720', '10^9', '2^64-1']) {
    for (const view of Object.keys(PIECES)) {
      await widget.set({ n, view });
      const { y, height } = await widget.box(view === 'single' ? 'choices' : 'controls');
      assert.ok(y + height <= 667, `${n} ${view} ${y + height}`);
    }
  }
});

test('nothing jumps as a game goes on', async () => {
  const widget = await phone();
  const layout = () =>
    widget.run(({ shadowRoot, offsetHeight, view }) => {
      const top = (id) => shadowRoot.getElementById(id).offsetTop;
      // The table grows at its foot, when its proof appears.
      const height =
        view === 'table' ? shadowRoot.querySelector('[part=options]').offsetTop : offsetHeight;
      return [top('picture'), top('caption'), top('controls'), height].join();
    });
  for (const n of ['12', '60', '10^9', '2^64-1']) {
    for (const view of ['trace', 'table', 'play']) {
      await widget.set({ n, view });
      const layouts = new Set([await layout()]);
      for (const step of [1, 2, 3, 7, 15, 45, 75, 150, 999]) {
        if (view !== 'play') await widget.set({ step });
        else {
          // The second divisor is often a blunder, which has the most to be said about it.
          await widget.run((element) => {
            const [first, second = first] = element.shadowRoot.querySelectorAll('[part=move]');
            second?.click();
            return element.updateComplete;
          });
          layouts.add(await layout());
          await widget.has('.picked', 'part', []);
        }
        layouts.add(await layout());
      }
      assert.equal(layouts.size, 1, `${n} ${view} ${[...layouts].join(' | ')}`);
    }
  }
});

test('the lanes show a number whole or not at all', async () => {
  const widget = await figure('show="lanes"');
  for (const width of [320, 375, 900]) {
    await widget.page.setViewport({ width, height: 667 });
    for (const game of [
      { n: '10^9', view: 'play', moves: '1 111 1 19 1 3 2 499999931' },
      { n: '12345', view: 'trace', step: 9 },
      { n: '2^64-1', view: 'trace', step: 40 },
    ]) {
      await widget.set(game);
      await eventually(async () => {
        const inside = await widget.run(({ shadowRoot }) => {
          const { left, right } = shadowRoot.querySelector('[part=lanes]').getBoundingClientRect();
          return [...shadowRoot.querySelectorAll('.chip > span, .amount > span')]
            .map((number) => number.getBoundingClientRect())
            .filter((box) => box.width > 0)
            .map((box) => box.left >= left && box.right <= right);
        });
        assert.ok(inside.length >= 2 && inside.every(Boolean), `${width} ${game.n} ${inside}`);
      });
    }
  }
});

test('what the reader opens comes into view', async () => {
  const widget = await host(
    '<divisor-game view="table" n="100" style="margin: 100vh 0 300vh"></divisor-game>',
  );
  await widget.page.setViewport({ width: 375, height: 600 });
  await (await widget.find('[data-n="91"]')).evaluate((cell) => cell.scrollIntoView());
  await widget.click('[data-n="91"]');
  await eventually(async () => {
    const lanes = await widget.box('lanes');
    const controls = await widget.box('controls');
    assert.ok(lanes.y >= 0 && controls.y + controls.height <= 600);
  });
});
