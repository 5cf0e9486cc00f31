// The tree of the recursion's calls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open } from '../support/browser.js';
import { eventually } from '../support/widget.js';

const tree = (attributes, options) =>
  host(`<divisor-game show="tree" ${attributes}></divisor-game>`, options);
const hasCalls = (widget, count) =>
  eventually(async () => assert.equal((await widget.all('call')).length, count));

test('it has a box for each call, and a memo leaves few', async () => {
  for (const [n, plain, saved] of [
    [9, 15, 10],
    [12, 18, 13],
    [15, 55, 18],
  ]) {
    const widget = await tree(`n="${n}"`);
    await hasCalls(widget, plain);
    await widget.click('[type=checkbox]');
    await hasCalls(widget, saved);
    assert.equal(await widget.run((element) => element.snapshot().get('memo')), true);
  }
});

test('each call stands in the column of its number', async () => {
  const widget = await tree('n="15"', { width: 375 });
  await hasCalls(widget, 55);
  const places = await widget.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('[part=call]')].map((call) => [
      call.dataset.n,
      call.offsetLeft,
      call.offsetTop,
    ]),
  );
  assert.equal(new Set(places.map(([n, left]) => `${n} ${left}`)).size, 15);
  assert.equal(new Set(places.map(([, left, top]) => `${left} ${top}`)).size, 55);
});

test('alone, it says what it shows, in sentences and as a text alternative', async () => {
  const widget = await tree('n="15"');
  await widget.shows(/Each box is a call\. From 15 there are 55, and 6 is solved 6 times\./);
  await widget.shows(/A W stops at its first good move, so it has no branch\./);
  await widget.has('key', 'part', ['key']);
  await widget.set({ n: 9 });
  const start = 'A tree of calls. They start at 9, and go down to 1. 9 also calls 6';
  await widget.has('.calls', 'aria-label', [`${start}, and those calls go down to 1.`]);
  await widget.set({ memo: true });
  await widget.shows(/With a memo each number is solved once: 10 calls instead of 15\./);
  await widget.has('.calls', 'aria-label', [`${start}, which the memo answers.`]);
});

test("its marks follow the step, also beside a reader's table", async () => {
  const widget = await host(
    '<divisor-game n="9" step="2" fill="reader" show="grid controls tree"></divisor-game>',
  );
  await widget.has('[part=call][data-wins]', 'data-n', ['2', '1', '2', '1']);
  await widget.click('[part=mark][data-wins=false]');
  await widget.has('[part=call][data-wins=false]', 'data-n', ['3', '1', '3', '1']);
});

test('a tree that does not fit gives way to the last that does, with exact counts', async () => {
  const calls = [0n, 1n];
  for (let n = 2; n <= 100; n++) {
    const moves = n % 2 ? [...Array(n).keys()].filter((d) => n % d === 0) : [1];
    calls[n] = moves.reduce((sum, d) => sum + calls[n - d], 1n);
  }
  const widget = await tree('n="10^9"');
  await widget.shows(
    new RegExp(
      `From 20 there.*There is no room to draw 100\\. It makes ${calls[100].toLocaleString('en')} calls`,
    ),
  );
  await widget.set({ memo: true });
  await eventually(async () => assert.equal((await widget.all('call', 'data-n'))[0], '20'));
});

test('under other rules it follows their look-ups', async () => {
  const widget = await tree('n="6" rules="no-one"');
  await widget.has('call', 'data-n', ['6', '4', '2', '3']);
  await widget.doesNotSay('tree.no-branch');
});

test('without show it is folded away, and a link can ask for the memo', async () => {
  const widget = await open('view=table&n=9&memo');
  await widget.has('details:has([part=tree])', 'open', [null]);
  await hasCalls(widget, 10);
});
