import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, open } from '../support/browser.js';
import { examplesIn } from '../support/docs.js';

const LISTENER = `<script>
  answers = [];
  ends = [];
  addEventListener('divisor-game-answer', ({ detail }) => answers.push(detail));
  addEventListener('divisor-game-done', ({ detail }) => ends.push({ ...detail, after: answers.length }));
</script>`;

const exercise = (attributes) => host(`${LISTENER}<divisor-game ${attributes}></divisor-game>`);
const answersOf = ({ page }) => page.evaluate(() => window.answers);
const endsOf = ({ page }) => page.evaluate(() => window.ends);
const answer = (task, n, given, correct, helped = false) => ({ task, n, given, correct, helped });

test('who wins: a guess is reported, and asking outright is not', async () => {
  const widget = await exercise('n="10^2" hide-answer show="verdict"');
  await widget.click('[part=guess][data-player="2"]');
  await widget.set({ n: 9 });
  await widget.click('[part=guess][data-player="2"]');
  await widget.set({ n: 7 });
  await widget.pressLabel('guess.reveal');
  assert.deepEqual(await answersOf(widget), [
    answer('winner', '100', '2', false),
    answer('winner', '9', '2', true),
  ]);
  assert.deepEqual(await widget.all('input'), []);
});

test("find a winning move: each of the reader's moves is reported, and no other", async () => {
  const widget = await exercise('n="12" views="play"');
  await widget.click('[part=move][data-subtract="1"]');
  await widget.click('[part=move][data-subtract="2"]');
  await widget.click('undo');
  await widget.click('[part=move][data-subtract="5"]');
  assert.deepEqual(await answersOf(widget), [
    answer('move', '12', '1', true),
    answer('move', '10', '2', false),
    answer('move', '10', '5', true, true),
  ]);
});

test('a hint, or the answer, counts as help for that N only', async () => {
  const widget = await exercise('n="6" views="play single" hide-answer');
  await widget.click('hint');
  await widget.click('move');
  await widget.tab('single');
  await widget.click('guess');
  await widget.set({ n: 8 });
  await widget.pressLabel('guess.reveal');
  await widget.tab('play');
  await widget.click('move');
  await widget.set({ n: 10 });
  await widget.click('move');
  const helped = (await answersOf(widget)).map((each) => each.helped);
  assert.deepEqual(helped, [true, true, true, false]);
});

test('fill the table: cells are marked in order, and a wrong mark is explained', async () => {
  const widget = await exercise('n="3" view="table" fill="reader"');
  const mark = (wins) => widget.click(`[part=mark][data-wins=${wins}]`);
  await mark(false);
  await widget.keys('End', 'ArrowRight');
  await mark(true);
  await widget.has('.consulted, .grid path', undefined, []);
  await mark(true);
  await widget.says('table.wrong', {}, 'caption');
  await widget.says('table.loses', { n: 3, lookups: '2' }, 'caption');
  await widget.has('.consulted', 'data-n', ['2']);
  await widget.has('cell', 'data-wins', ['false', 'true', null]);
  assert.deepEqual(await widget.all('[part=proof], [part=code], [part=next]'), []);
  await mark(false);
  await widget.says('table.slips', { count: 1 }, 'caption');
  await widget.find('proof');
  assert.deepEqual(await answersOf(widget), [
    answer('cell', '1', 'false', true),
    answer('cell', '2', 'true', true),
    answer('cell', '3', 'true', false),
    answer('cell', '3', 'false', true, true),
  ]);
  await widget.pressLabel('table.restart');
  await widget.has('cell', 'data-wins', [null, null, null]);
  assert.deepEqual(await endsOf(widget), [
    { task: 'cell', n: '3', solved: true, mistakes: 1, helped: true, after: 4 },
  ]);
});

test('a table without a slip is praised', async () => {
  const widget = await exercise('n="2" view="table" fill="reader"');
  await widget.click('[part=mark][data-wins=false]');
  await widget.click('[part=mark][data-wins=true]');
  await widget.says('table.done', {}, 'caption');
});

test("a link to an exercise starts unhelped, also with the page's own example as its N", async () => {
  for (const [fragment, part] of [
    ['n=12&hide-answer', 'guess'],
    ['n=12&views=play', 'move'],
    ['n=12&views=table&fill=reader', 'mark'],
  ]) {
    const widget = await open(fragment);
    await widget.run((element) =>
      element.addEventListener('divisor-game-answer', ({ detail }) => {
        window.helped = detail.helped;
      }),
    );
    await widget.click(part);
    assert.equal(await widget.page.evaluate(() => window.helped), false, fragment);
  }
});

test("the docs' recipe keeps a table, or a game, over a reload", async () => {
  const [recipe] = examplesIn('embedding', 'html', 'Keeping progress');
  const table = await host(recipe);
  await table.click('[part=mark][data-wins=false]');
  await table.click('[part=mark][data-wins=true]');
  await table.page.reload();
  await table.says('table.ask', { n: 3 }, 'caption');
  await table.page.evaluate(() => localStorage.clear());

  const game = await host(recipe.replace('views="table" fill="reader"', 'views="play"'));
  await game.click('[part=move][data-subtract="1"]');
  await game.page.reload();
  await game.shows(/^6$/, '#faced');
  await game.click('restart');
  await game.page.reload();
  await game.shows(/^8$/, '#faced');
});
