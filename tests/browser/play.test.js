import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/browser.js';

const take = (widget, subtract) => widget.click(`[part=move][data-subtract="${subtract}"]`);

test('a blunder is named, can be undone, and the won game is replayed with grades', async () => {
  const widget = await open('view=play&n=6');
  await widget.has('move', 'data-subtract', ['1', '2', '3']);
  await take(widget, 2);
  await widget.shows(
    /^You: 6 − 2 = 4\. A bad move: subtracting 3 would have won\. The solver: 4 − 1 = 3\.$/,
    'caption',
  );
  await widget.click('undo');
  await take(widget, 3);
  await take(widget, 1);
  await widget.shows(/You won/, 'verdict');
  await widget.has('restart', undefined, ['New game']);
  await widget.press('Replay');
  await widget.has('[part="step"] em', undefined, ['perfect', 'perfect', 'perfect']);
  await widget.click('[data-view="play"]');
  await widget.shows(/You won/, 'verdict');
});

test('a hint marks every move, with its length', async () => {
  const widget = await open('view=play&n=6');
  const hint = await widget.find('[aria-pressed]');
  const box = await hint.boundingBox();
  await widget.has('hint', undefined, ['Hint']);
  await hint.click();
  assert.equal((await hint.boundingBox()).y, box.y);
  await widget.has('move', undefined, ['−1 leaves 5 good', '−2 leaves 4 bad', '−3 leaves 3 good']);
  await widget.has('move', 'title', ['good, wins in 5', 'bad, loses in 4', 'good, wins in 3']);
});

test('a move is previewed and made by keyboard, and focus stays in the game', async () => {
  const widget = await open('view=play&n=12');
  await widget.openMore();
  await (await widget.find('input')).focus();
  await widget.tabTo('[data-subtract="4"]');
  await widget.shows(/12 = 3 blocks of 4/);
  await widget.keys('Enter');
  await widget.shows(/^You: 12 − 4 = 8/, 'caption');
  await widget.has(':focus', 'data-subtract', ['1']);
  // A second Enter on Undo must not make a move.
  await (await widget.find('undo')).focus();
  await widget.keys('Enter');
  await widget.has(':focus', 'tabindex', ['-1']);
});

test('a game comes back with its N, after a slip in the field', async () => {
  const widget = await open('view=play&n=100&opening=25+5');
  await take(widget, 35);
  await widget.shows(/Your move/);
  const round = await widget.text('caption');
  await widget.type('input', '1001');
  await widget.positionIs(1001);
  await widget.keys('Backspace', 'x', 'Backspace', ' ');
  assert.equal(await widget.text('caption'), round);
  await widget.tab('trace');
  await widget.openMore();
  await widget.pressLabel('trace.clear');
  await widget.type('input', '100');
  await widget.doesNotSay('trace.opening');
});

test('the solver can go first, and two people can play', async () => {
  const widget = await open('view=play&n=4');
  await widget.openMore();
  await widget.choose('solver-first');
  await widget.shows(/Your move/);
  await widget.positionIs(3);
  await widget.has('undo', 'disabled', ['']);
  await take(widget, 1);
  await widget.shows(/You lost/, 'verdict');
  await widget.choose('person');
  await take(widget, 1);
  await widget.shows(/Player 2 to move/);
  await widget.click('undo');
  await widget.shows(/Player 1 to move/);
  await widget.positionIs(4);
});

test('a game outlasts a look at the trace, and a preview does not outlast its game', async () => {
  const widget = await open('view=play&n=12&opponent=person');
  await widget.openMore();
  await (await widget.find('[data-subtract="4"]')).focus();
  await widget.choose('solver-first');
  assert.doesNotMatch(await widget.text(), /blocks of 4/);
  await take(widget, 1);
  await widget.shows(/Your move/);
  const shown = await widget.text('caption');
  await widget.tab('single');
  await widget.pressLabel('single.watch');
  await widget.click('[data-view="play"]');
  assert.equal(await widget.text('caption'), shown);
});

test('with too many divisors for buttons, a move is typed', async () => {
  const widget = await open('view=play&n=10^9');
  await widget.type('move-input', '3\n');
  await widget.shows(/3 is not a proper divisor of 1,000,000,000/, 'error');
  assert.equal(await widget.value('move-input'), '3');
  await widget.type('move-input', '5^9\n');
  await widget.shows(/^You subtracted 1,953,125/, 'caption');
});

test('there, a divisor can still be picked, with no hint in the choice', async () => {
  const widget = await open('view=play&n=10^9');
  await widget.has('move', 'data-wins', Array(99).fill(null));
  await widget.click('[aria-expanded=false]');
  await take(widget, 1953125);
  await widget.shows(/^You subtracted 1,953,125/, 'caption');
  await widget.paste('input', '18401055938125660800');
  await widget.click('hint');
  assert.deepEqual([...new Set(await widget.all('move', 'data-wins'))].sort(), ['false', 'true']);
});

test('a game of more than 10,000 moves is shown as it stands', async () => {
  const widget = await open('view=play&n=10002&opponent=person');
  await widget.set({ moves: Array(10000).fill(1) });
  await take(widget, 1);
  await widget.shows(/Player 1 won/, 'verdict');
  await widget.shows(/^Player 1: 2 − 1 = 1\./, 'caption');
  await widget.shows(/^10,001 Player 1 2 − 1 = 1$/, '[aria-current]');
  await widget.click('undo');
  await widget.positionIs(2);
});

test('a double click is one move and one choice, but two steps', async () => {
  const widget = await open('view=play&n=12&opponent=person');
  const twice = async (name) => (await widget.find(name)).click({ count: 2 });
  await twice('move');
  assert.equal(await widget.run(({ moves }) => moves), '1');
  await widget.set({ view: 'trace' });
  await twice('next');
  await widget.stepIs(2);
  await widget.set({ view: 'single', n: 5 });
  await twice('choice');
  assert.equal(await widget.value('input'), '4');
});

test('given names are used everywhere, and without them it is you and the solver', async () => {
  const widget = await open('view=play&n=6&moves=3');
  assert.doesNotMatch(await widget.text(), /Player/);
  await widget.set({ players: 'Alice, Bob' });
  await widget.shows(/Alice: 6 − 3.*Bob: 3 − 1/, 'caption');
  assert.doesNotMatch(
    await widget.text('#head, #picture, #caption, #history, [part=steps]'),
    /You|solver|Player/,
  );
});

test("an author's opening is played on from, unless it is a whole game", async () => {
  await (await open('view=play&n=9&opening=3+1')).positionIs(5);
  await (await open('view=play&n=3&opening=1+1')).positionIs(3);
});

test('after a click, the pictures show the move that was made and no other', async () => {
  const widget = await open('view=play&n=12');
  await (await widget.find('[part=move][data-subtract="3"]')).tap();
  await widget.shows(/9 = 9 blocks of 1/, 'blocks');
  await widget.has('.chip', undefined, ['12', '9', '8']);
});

test('the moves on offer are those of the position, however it came about', async () => {
  const widget = await open('view=play&n=4&opening=2+1');
  await take(widget, 2);
  await widget.shows(/You lost/, 'verdict');
  await widget.run(async (element) => {
    const moves = [1];
    await Object.assign(element, { n: 12, opponent: 'person', moves }).updateComplete;
    moves.push(1);
    element.moves = moves;
  });
  await widget.has('move', 'data-subtract', ['1', '2', '5']);
});

test('Play says to leave 1, and asks for no move from 1', async () => {
  const widget = await open('view=play');
  await widget.shows(/Subtract a smaller divisor\. Leave 1 to win/);
  await widget.type('input', '1');
  await widget.shows(/No move is left/);
  assert.doesNotMatch(await widget.text(), /Subtract a|Your move/);
});

test('with N fixed, the first move is a task, and a good one is praised', async () => {
  const widget = await open('n=18&views=play&show=controls+caption+grades+hint');
  await widget.shows(/^Find a winning move$/, '#turn');
  await take(widget, 9);
  await widget.shows(/18 − 9 = 9\. A good move/, 'caption');
});
