// A round against the solver is drawn as two turns, and a game has an ending.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/browser.js';
import { eventually } from '../support/widget.js';

const take = (widget, subtract) => widget.click(`[part=move][data-subtract="${subtract}"]`);
const movesOf = (widget) => widget.run(({ moves }) => moves);

/** Opens Play with a pause that lasts until `reply` is called. */
async function held(fragment) {
  const widget = await open(`view=play&${fragment}`);
  await widget.page.evaluate(() => {
    const real = window.setTimeout;
    window.due = [];
    window.setTimeout = (then, ms) => (ms >= 1000 ? window.due.push(then) && 0 : real(then, ms));
  });
  const reply = () =>
    widget.page.evaluate(() => {
      for (const then of window.due.splice(0)) then();
    });
  return { widget, reply };
}

test("my number stands as the solver's turn, while the game has moved on", async () => {
  const { widget, reply } = await held('n=12');
  await take(widget, 2);
  await widget.positionIs(10);
  await widget.shows(/^The solver’s move$/, '#turn');
  await widget.has('move', 'data-subtract', ['1', '2', '5']);
  await widget.has('.picked', 'data-subtract', ['5']);
  await widget.has('.chip', undefined, ['12', '10']);
  assert.doesNotMatch(await widget.text('caption'), /solver/);
  assert.equal(await movesOf(widget), '2 5');

  await (await widget.find('move')).click();
  assert.equal(await movesOf(widget), '2 5');

  await widget.run(({ shadowRoot }) => {
    window.mine = shadowRoot.querySelector('#caption .mark strong');
  });
  await reply();
  await widget.positionIs(5);
  await widget.has('.chip', undefined, ['12', '10', '5']);
  await widget.shows(/12 − 2 = 10.*10 − 5 = 5/, 'caption');
  // A screen reader reads the nodes that are new.
  await widget.has('#caption', 'aria-atomic', ['false']);
  assert.equal(await widget.page.evaluate(() => window.mine.isConnected), true);
});

test('Undo and New game end the pause, and a link has none', async () => {
  for (const control of ['undo', 'restart']) {
    const { widget } = await held('n=12');
    await take(widget, 2);
    await widget.click(control);
    await widget.positionIs(12);
    await widget.says('play.your-turn', {}, '#turn');
  }
  await (await held('n=12&moves=2')).widget.positionIs(5);
});

test('two people have no pause, and their ending names the winner', async () => {
  const { widget } = await held('n=3&opponent=person');
  await take(widget, 1);
  await widget.positionIs(2);
  await widget.set({ moves: '1 1' });
  await widget.shows(/^Player 2 won Player 1 faces 1\.$/, 'verdict');
});

test("the solver's pick is drawn, however many moves it has", async () => {
  const { widget } = await held('n=735134401');
  await widget.page.setViewport({ width: 320, height: 667 });
  await take(widget, 1);
  await widget.positionIs(735134400);
  const [, picked] = (await movesOf(widget)).split(' ');
  await widget.has('.picked:not([hidden])', 'data-subtract', [picked]);
});

test('no control moves between the moments of a game', async () => {
  for (const width of [320, 375, 1366]) {
    const { widget, reply } = await held('n=6');
    await widget.page.setViewport({ width, height: 667 });
    const places = new Set();
    for (const [subtract, left, after] of [
      [2, 4, 3],
      [1, 2],
    ]) {
      await take(widget, subtract);
      await widget.positionIs(left);
      places.add((await widget.box('undo')).y);
      await reply();
      await (after ? widget.positionIs(after) : widget.winnerIs(2));
      places.add((await widget.box('undo')).y);
    }
    assert.equal(places.size, 1, `${width} px`);
  }
});

test('nor with the hint on', async () => {
  const { widget } = await held('n=24');
  await widget.page.setViewport({ width: 375, height: 667 });
  await take(widget, 1);
  await widget.positionIs(23);
  const { y } = await widget.box('undo');
  await widget.click('hint');
  await widget.click('undo');
  await widget.positionIs(24);
  assert.equal((await widget.box('undo')).y, y);
});

test('a game that its opening lost is not called hopeless', async () => {
  const widget = await open('view=play&n=4&opening=2');
  await widget.winnerIs(2);
  await widget.doesNotSay('play.hopeless');
});

test('without the verdict, the caption says who won', async () => {
  const widget = await open('view=play&n=4&moves=2+1&show=caption+controls');
  await widget.says('step.end', { player: 'solver' }, 'caption');
});

test('a loss names the move that gave the win away, and goes back there as Undo does', async () => {
  const widget = await open('view=play&n=10&moves=1+1+4+1+1+1');
  await widget.shows(/^You lost You face 1\.$/, 'verdict');
  await widget.shows(/At 8 you subtracted 4\. Subtracting 1 would have won\.$/, 'caption');
  await widget.run((element) =>
    element.addEventListener('divisor-game-answer', ({ detail }) =>
      Object.assign(window, { detail }),
    ),
  );
  await widget.press('Try again from 8');
  await widget.positionIs(8);
  await widget.has(':focus', 'data-subtract', ['1']);
  await take(widget, 1);
  assert.equal(await widget.page.evaluate(() => window.detail.helped), true);
});

test('a win says why, and a hopeless game offers the other seat', async () => {
  const won = await open('view=play&n=4&moves=1+1+1');
  await won.shows(/^You won! The solver faces 1\.$/, 'verdict');
  await won.shows(/You left an odd number every time\.$/, 'caption');
  await won.press('Play again');
  await won.positionIs(4);

  const lost = await open('view=play&n=3&moves=1+1');
  await lost.shows(/No move could have won\.$/, 'caption');
  await lost.press('Go second');
  await lost.positionIs(2);
});

test('an ending gives away no more than the pieces do', async () => {
  const lost = 'view=play&n=10&moves=1+1+4+1+1+1';
  for (const fragment of [
    `${lost}&hide-answer`,
    `${lost}&show=verdict+caption+controls+lanes`,
    'view=play&n=4&moves=1+1+1&show=verdict+caption+controls+grades',
    'view=play&n=3&moves=1+1&show=verdict+caption+controls+grades',
  ]) {
    const widget = await open(fragment);
    await widget.shows(/You (won|lost)/, 'verdict');
    assert.doesNotMatch(await widget.text('caption'), /have won|odd/, fragment);
    await widget.has('.primary', undefined, ['Play again']);
  }
});

test('who plays is in view on a phone, and a change asks before it ends a game', async () => {
  const widget = await open('view=play&n=12&moves=1');
  await widget.page.setViewport({ width: 375, height: 667 });
  await eventually(async () => {
    const { y, height } = await widget.box('.opponent select');
    assert.ok(y + height <= 667);
  });
  await widget.choose('person');
  await widget.shows(/Switching starts a new game/, 'options');
  await widget.press('Keep playing');
  await eventually(async () => assert.equal(await widget.value('.opponent select'), 'solver'));
  assert.equal(await movesOf(widget), '1');
  await widget.choose('person');
  await widget.click('[part=options] .primary');
  await widget.positionIs(12);
  assert.equal(await widget.run(({ opponent }) => opponent), 'person');
});

test("a move's button holds its text", async () => {
  for (const [n, width] of [
    [750, 375],
    [720, 320],
    [840, 1366],
    [9240, 375],
    [720720, 320],
  ]) {
    const widget = await open(`view=play&n=${n}`);
    await widget.page.setViewport({ width, height: 667 });
    const spilling = ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part=move]:not([hidden])')].filter((button) => {
        const text = button.querySelector('strong').getBoundingClientRect();
        const box = button.getBoundingClientRect();
        return text.left < box.left || text.right > box.right;
      }).length;
    await eventually(async () => assert.equal(await widget.run(spilling), 0, `${n}`));
  }
});

test('of very many moves, the smallest and the largest are offered, with one count', async () => {
  const widget = await open('view=play&n=735134400');
  const offered = await widget.all('[part=move]:not([hidden])', 'data-subtract');
  assert.deepEqual([offered[0], offered.at(-1)], ['1', '367567200']);
  await widget.has('[aria-expanded]', undefined, ['More moves']);
  await widget.has('move-input', 'placeholder', ['Any of 1,343 moves']);
});

test('under hide-answer, a replay still asks for the guess', async () => {
  const widget = await open('view=play&n=4&moves=1+1+1&hide-answer');
  await widget.pressLabel('play.replay');
  await widget.says('guess', { n: 4 });
  await widget.click('guess');
  await widget.says('trace.replayed', { count: 3 });
});
