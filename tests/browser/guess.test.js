import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/browser.js';

async function assertNothingGivenAway(widget) {
  assert.deepEqual(await widget.all('[data-winner], [data-wins], [data-quality]'), []);
  assert.doesNotMatch(
    await widget.text('.widget :not(option, select, :has(select))'),
    /\d wins|won|loses|lunder|good|bad|YES|NO/,
  );
}

test('no view gives the winner away, whatever the step', async () => {
  for (const n of [1, 6]) {
    const widget = await open(`hide-answer&n=${n}`);
    for (const view of ['single', 'batch', 'trace', 'play', 'table']) {
      await widget.set({ view, step: 99 });
      await assertNothingGivenAway(widget);
    }
  }
});

test('a guess is answered, and a new N is a new question', async () => {
  const widget = await open('hide-answer&n=9');
  await widget.press('Player 1');
  await widget.shows(/Not quite.*Player 2 wins/);
  await widget.type('input', '8');
  await assertNothingGivenAway(widget);
  await widget.press('Player 1');
  await widget.shows(/You guessed right/);
  await widget.type('input', '7');
  await widget.press('Just tell me');
  await widget.winnerIs(2);
});

test('a game is not graded, and a batch not answered, until the reader asks', async () => {
  const widget = await open('hide-answer&n=6&view=play');
  await widget.click('[data-subtract="2"]');
  await assertNothingGivenAway(widget);
  await widget.press('Hint');
  await widget.shows(/A bad move: subtracting 3 would have won/, 'caption');
  for (const view of ['single', 'trace', 'table']) {
    await widget.tab(view);
    await assertNothingGivenAway(widget);
  }
  await widget.tab('batch');
  await widget.has('td:last-child', undefined, ['?', '?']);
  await widget.press('Show the answers');
  await widget.has('td:last-child', undefined, ['NO', 'YES']);
});

test('a game that is over before the first turn waits for the guess', async () => {
  const widget = await open('hide-answer&n=2&view=play&opponent=solver-first');
  await assertNothingGivenAway(widget);
  await widget.click('guess');
  await widget.shows(/The solver won/, 'verdict');
  await assertNothingGivenAway(await open('hide-answer&n=3&view=play&opening=1'));
});

test('a replay, or a move of the picture, needs no guess; an N that the host gives again is asked again', async () => {
  const widget = await open('hide-answer&n=2&view=play');
  await widget.click('move');
  await widget.press('Replay');
  await widget.winnerIs(1);
  await widget.tab('single');
  await widget.click('choice');
  await widget.winnerIs(2);
  await widget.press('Back to 2');
  await widget.set({ n: 7 });
  await widget.set({ n: 2 });
  await assertNothingGivenAway(widget);
});
