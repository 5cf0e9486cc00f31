import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copyText, edit } from '../../scripts/lib/browser.js';
import { fileUrl, host, open, url, visit } from '../support/browser.js';
import { eventually } from '../support/widget.js';

for (const [name, base] of Object.entries({ 'file://': fileUrl, HTTP: url })) {
  test(`the page opens on an example, and its three jobs work over ${name}`, async () => {
    const widget = await visit(`${base}index.html`);
    await widget.shows(
      /From 12, Player 1 wins.*leaves an odd number.*Best move ?12 − 3 = 9.*7 moves/,
    );
    await widget.type('input', '9');
    await widget.winnerIs(2);
    await widget.tab('trace');
    await widget.click('next');
    await widget.says('turn.to-odd', { player: 2, from: 8, subtract: 1, to: 7 }, 'caption');
    await widget.tab('batch');
    await widget.paste('batch-input', '2\n1\n4\n');
    await widget.shows(/NO.*YES/, 'batch-output');
  });
}

test('bad input keeps its text, gets a message, and leaves no answer', async () => {
  const widget = await open();
  await widget.type('input', '<b>12');
  await widget.shows(/“<b>12” is not a number/, 'error');
  assert.deepEqual([await widget.all('verdict'), await widget.value('input')], [[], '<b>12']);
  await widget.type('input', '1');
  await widget.shows(/Player 2 wins.*1 has no smaller divisor/);
  assert.deepEqual(await widget.all('error'), []);
});

test('lines pasted into a one-line field are not read as thousands', async () => {
  const widget = await open();
  await widget.paste('input', '2\r\n100\r\n200\r\n');
  await widget.shows(/more than one number/, 'error');
  assert.equal(await widget.value('input'), '2; 100; 200');
  await widget.type('input', '12');
  await copyText(widget.page, '\n345');
  await edit(widget.page, 'paste');
  assert.equal(await widget.value('input'), '12; 345');
  await widget.paste('input', '\n1 000 000 000\n');
  await widget.positionIs(1000000000);
  await widget.shows(/^Player 1 wins$/, 'verdict');
  await widget.tab('play');
  await widget.paste('move-input', '15\n625');
  await widget.keys('Enter');
  await widget.shows(/more than one number/, 'error');
});

test('above the table no move is called best, and the moves come in pages', async () => {
  const widget = await open('n=18401055938125660800');
  await widget.openMore();
  await widget.shows(/^All 184,319 choices/, '[part=facts] .aside');
  assert.doesNotMatch(await widget.text(), /Best|Perfect/);
  await widget.has('.moves span', 'data-wins', Array(12).fill('true'));
  await widget.type('.page', '99999');
  await widget.keys('Enter');
  await widget.shows(/− 2 = 18,401,055,938,125,660,798 bad$/, '.moves');
});

test('watching the game plays it', async () => {
  const widget = await open('n=4');
  await widget.press('Watch the game');
  await widget.openMore();
  await widget.choose('4');
  await widget.stepIs(3);
  // This one is not ready at once.
  await widget.set({ view: 'single', n: '2^64-1' });
  await widget.pressLabel('single.watch');
  await widget.shows(/^([2-9]|\d\d+) \//, '.counter');
});

test('the game that is watched is the one that the facts are about', async () => {
  const widget = await open('n=24&strategy=subtract-one');
  await widget.pressLabel('single.watch');
  await widget.shows(/ \/ 9$/, '.counter');
  await widget.paste('input', '1e7');
  await widget.openMore();
  await widget.pressLabel('exact.compute');
  await widget.shows(/ \/ 129$/, '.counter');
  await widget.says('trace.perfect');
  const [first] = await widget.all('[part=step] bdi');
  await widget.tab('single');
  await widget.shows(new RegExp(`^Best move ?${first} Perfect game ?129 moves`), 'facts');
  await widget.pressLabel('single.watch');
  await widget.shows(/ \/ 129$/, '.counter');
  await widget.says('trace.perfect');
});

test('the first screen draws each move, and choosing one goes there', async () => {
  const widget = await open();
  await widget.has('[part=choice] .label', undefined, ['−1', '−3', '−2', '−4', '−6']);
  await widget.has('[part=choice] [part=position]', undefined, [
    '11 L',
    '9 L',
    '10 W',
    '8 W',
    '6 W',
  ]);
  await widget.has('.bracket', undefined, ['good: leaves an L', 'bad: leaves a W']);
  await widget.click('[part=choice][data-subtract="3"]');
  await widget.shows(
    /From 9, Player 2 wins.*Every divisor is odd, so Player 1 must leave an even number.*an odd one/,
  );
  await widget.has('.bracket', undefined, ['bad: leaves a W']);
  await widget.press('Back to 12');
  await widget.press('Play it yourself');
  await widget.says('play.your-turn', {}, '#turn');
  await widget.positionIs(12);
});

test('where there are too many moves, some of each outcome are drawn and all are counted', async () => {
  const widget = await open('n=720720');
  const counts = (moves) =>
    eventually(async () => {
      const drawn = (await widget.all('choice')).length;
      assert.equal(await widget.text('.undrawn'), `+${moves - drawn}`);
    });
  await counts(239);
  assert.deepEqual([...new Set(await widget.all('choice', 'data-wins'))], ['true', 'false']);
  await widget.paste('input', '2^64-1');
  await counts(127);
  await widget.has('.bracket', undefined, ['bad: leaves a W']);
  await widget.paste('input', '1');
  await widget.shows(/^1 L$/, 'choices');
});

test('N carries over to every view', async () => {
  const widget = await open('n=15');
  for (const view of ['Watch', 'Play', 'Table', 'Solve']) {
    await widget.press(view);
    await widget.has('[aria-selected="true"]', undefined, [view]);
    assert.equal(await widget.value('input'), '15');
  }
});

test('the factors and the terms are folded away, unless a figure asks for the facts', async () => {
  const widget = await open();
  await widget.shows(/Factors.*Optimal play/, 'details:not([open])');
  await widget.press('More about 12');
  await widget.shows(/Factors.*Optimal play/, 'details[open]');
  const figure = await host('<divisor-game show="facts"></divisor-game>');
  await figure.shows(/Factors.*Optimal play/, 'facts');
  await figure.has('details [part=facts]', 'part', []);
});

test('the way back survives when the host returns to an earlier position', async () => {
  const widget = await host('<divisor-game></divisor-game>');
  for (const subtract of [3, 1, 4]) await widget.click(`[data-subtract="${subtract}"]`);
  await widget.shows(/^Back to 8$/, '.back');
  for (const [n, back] of [
    [9, ['Back to 12']],
    [12, []],
    [8, ['Back to 9']],
    [7, []],
  ]) {
    await widget.set({ n });
    await widget.has('.back', undefined, back);
  }
});

test('the move that is recommended is among those drawn', async () => {
  const widget = await open();
  for (const n of ['10^9', '720720', '2^64-1']) {
    await widget.set({ n });
    const [, subtract] = (await widget.text('.facts dd')).replaceAll(',', '').match(/− (\d+)/);
    assert.ok((await widget.all('choice', 'data-subtract')).includes(subtract), n);
  }
});

test('from 2, no even number comes back', async () => {
  await (await open('n=2')).shows(/^Player 1 subtracts 1\. Then Player 2 faces 1/, 'caption');
});
