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
  await widget.shows(/Guess first: who wins from 9\?/);
  await widget.press('Player 1');
  await widget.shows(/Not quite: if nobody makes a mistake, Player 2 wins\./);
  await widget.winnerIs(2);
  await widget.type('input', '8');
  await assertNothingGivenAway(widget);
  await widget.click('[part=guess][data-player="1"]');
  await widget.shows(/You guessed right/);
  await widget.type('input', '7');
  await widget.press('Just tell me');
  await widget.winnerIs(2);
});

test('a game is not graded, and a batch not answered, until the reader asks', async () => {
  const widget = await open('hide-answer&n=6&view=play');
  await widget.click('[data-subtract="2"]');
  await assertNothingGivenAway(widget);
  await widget.click('hint');
  await widget.says('step.blunder', { best: 3 }, 'caption');
  for (const view of ['single', 'trace', 'table']) {
    await widget.tab(view);
    await assertNothingGivenAway(widget);
  }
  await widget.tab('batch');
  await widget.has('td:last-child', undefined, ['?', '?']);
  await widget.pressLabel('batch.reveal');
  await widget.has('td:last-child', undefined, ['NO', 'YES']);
});

test('a game that is over before the first turn waits for the guess', async () => {
  const widget = await open('hide-answer&n=2&view=play&opponent=solver-first');
  await assertNothingGivenAway(widget);
  await widget.click('guess');
  await widget.says('play.lost', {}, 'verdict');
  await assertNothingGivenAway(await open('hide-answer&n=3&view=play&opening=1'));
});

test('a move of the picture needs no guess; an N that the host gives again is asked again', async () => {
  const widget = await open('hide-answer&n=2&view=play');
  await widget.click('move');
  await widget.tab('single');
  await widget.pressLabel('guess.reveal');
  await widget.click('choice');
  await widget.winnerIs(2);
  await widget.pressLabel('choices.back', { n: 2 });
  await widget.set({ n: 7 });
  await widget.set({ n: 2 });
  await assertNothingGivenAway(widget);
});

test('a correction names the number that was asked, if that is not N', async () => {
  const widget = await open('view=table&rules=no-one&n=128&hide-answer');
  await widget.click('[part=guess][data-player="2"]');
  await widget.shows(/Not quite.*Player 1 wins from 100\./);
});
