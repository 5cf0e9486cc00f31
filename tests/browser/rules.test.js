// The table under other rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open, visit } from '../support/browser.js';
import { eventually, openDialog } from '../support/widget.js';

const range = (last) => Array.from({ length: last }, (_, index) => index + 1);
const divisors = (n) => range(n - 1).filter((d) => n % d === 0);

const GAMES = {
  divisor: { moves: divisors, start: 'LWLWLWLWLWLW' },
  'no-one': { moves: (n) => divisors(n).slice(1), start: 'LLLWLWLLLWLW' },
  'last-loses': { moves: divisors, stuckWins: true, start: 'WLWWLWLWLWLW' },
  'one-to-three': { moves: (n) => range(Math.min(3, n - 1)), start: 'LWWWLWWWLWWW' },
};

test('each table is that of a plain search', async () => {
  const widget = await host('<divisor-game n="100" show="grid" step="100"></divisor-game>');
  for (const [rules, { moves, stuckWins = false, start }] of Object.entries(GAMES)) {
    const wins = [];
    for (const n of range(100))
      wins[n] = moves(n).length ? moves(n).some((d) => !wins[n - d]) : stuckWins;
    await widget.set({ rules });
    await widget.has('cell', 'data-wins', wins.slice(1).map(String));
    assert.equal((await widget.all('.cell .letter')).join('').slice(0, 12), start);
    assert.equal((await widget.all('rules')).length, rules === 'divisor' ? 0 : 1);
  }
});

test('a cell with no move is explained by the rules, and the look-ups keep their order', async () => {
  const widget = await open('view=table&n=20');
  for (const [rules, step, key, values] of [
    ['no-one', 5, 'table.stuck'],
    ['no-one', 8, 'table.loses', { lookups: '6, 4' }],
    ['last-loses', 1, 'table.stuck-wins'],
    ['one-to-three', 8, 'table.wins', { to: 5 }],
    ['divisor', 12, 'table.wins', { to: 11 }],
  ]) {
    await widget.set({ rules, step });
    await widget.says(key, { n: step, ...values }, 'caption');
  }
});

test('other rules are an option, travel in a link, and drop what holds only for ours', async () => {
  const widget = await open('view=table&n=8&step=8');
  await widget.choose('no-one');
  await widget.stepIs(0);
  await widget.has(':is([part=proof], [part=code], button[part=cell])', 'part', []);
  const copy = await visit(await widget.page.evaluate(() => location.href));
  await copy.says('rules.no-one', {}, 'rules');
  await copy.tab('single');
  await copy.winnerIs(1);
  await copy.has('rules', 'part', []);
});

test('the reader is marked, and guesses, by those rules', async () => {
  const spy =
    '<script>seen = []; addEventListener("divisor-game-answer", ({ detail }) => seen.push(detail.correct))</script>';
  const widget = await host(
    `${spy}<divisor-game view="table" n="3" rules="last-loses" hide-answer></divisor-game>`,
  );
  await widget.says('rules.last-loses', {}, 'rules');
  await widget.says('guess', { n: 3 });
  await widget.click('[part=guess][data-player="1"]');
  await widget.says('guess.right');
  await widget.set({ fill: 'reader' });
  await widget.click('[part=mark][data-wins=true]');
  assert.deepEqual(await widget.page.evaluate(() => window.seen), [true, true]);
  await widget.tab('single');
  await widget.find('guess');
});

test('beyond the table, a wrong guess is corrected for the cell that was asked', async () => {
  // 100 is a W, and 128 an L.
  const widget = await open('view=table&rules=no-one&n=128&hide-answer');
  await widget.click('[part=guess][data-player="2"]');
  await widget.says('guess.wrong-from', { player: 1, n: 100 });
});

test("the page's header does not state our rules above a table of others", async () => {
  const widget = await open('view=table&rules=last-loses&fill=reader');
  const header = () =>
    widget.page.$$eval('header p:not([hidden])', (all) => `${all[0]?.textContent}`);
  await eventually(async () => assert.doesNotMatch(await header(), /faces 1 loses/));
  await widget.tab('single');
  await eventually(async () => assert.match(await header(), /faces 1 loses/));
});

test('a mistake in Cases opens the table of our own game', async () => {
  const widget = await open('view=batch&rules=last-loses&batch=2+3&answers=YES+YES');
  await widget.pressLabel('check.open-cell', { n: 3 });
  await widget.says('table.loses', { n: 3 }, 'caption');
});

test('an exercise can have other rules', async () => {
  const { page } = await open('n=9');
  await openDialog(page, '#make-exercise');
  await page.click('[name=task][value=cell]');
  await page.select('#rules', 'one-to-three');
  const link = () => page.$eval('#exercise-link', ({ href }) => href);
  await eventually(async () => assert.match(await link(), /rules=one-to-three/));
  await page.click('[name=task][value=winner]');
  await eventually(async () => assert.doesNotMatch(await link(), /rules/));
});
