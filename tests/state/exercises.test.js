import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostSets, storeWith } from '../support/state.js';

/** A reader at a widget. It is drawn after each thing that they do. */
function readerAt(properties) {
  const ends = [];
  const store = storeWith(properties, { onDone: (detail) => ends.push(detail) });
  const { play, table, batch } = store.states;
  const drawn =
    (action) =>
    (...values) => {
      for (const value of values.length > 0 ? values : [undefined]) {
        action(value);
        store.settle();
      }
    };
  const game = () => play.game(store.n).value;
  return {
    store,
    ends,
    helped: () => store.exercise.helped,
    change: drawn((patch) => store.change(patch)),
    guess: drawn((player) => store.exercise.guess(store.state.question(store.n), player)),
    take: drawn((move) => play.take(store.n, game(), BigInt(move))),
    undo: drawn(() => play.undo(game())),
    restart: drawn(() => store.state.restart()),
    mark: drawn((letter) => table.mark(table.cells.value[store.step], letter === 'W')),
    showAnswers: drawn(() => batch.reveal()),
  };
}

const end = (task, n, solved, mistakes, helped) => ({ task, n, solved, mistakes, helped });

test('a guess ends its exercise, and so does asking for the answer', () => {
  for (const [player, expected] of [
    [1, end('winner', '100', true, 0, false)],
    [2, end('winner', '100', false, 1, false)],
    [null, end('winner', '100', false, 0, true)],
  ]) {
    const reader = readerAt({ n: '10^2', hideAnswer: true });
    reader.guess(player);
    assert.deepEqual(reader.ends, [expected]);
    assert.ok(reader.helped());
  }
});

test('walking on to a number whose answer is on screen ends nothing', () => {
  const { store, ends } = readerAt({ n: 6, hideAnswer: true });
  store.states.single.walk([6n, 3n]);
  assert.deepEqual([store.concealed, ends], [false, []]);
});

test('a game ends won or lost, and blunders count through Undo and New game', () => {
  const reader = readerAt({ n: 4, views: 'play' });
  reader.take(1, 1);
  reader.restart();
  reader.take(2);
  reader.undo();
  reader.take(1, 1);
  assert.deepEqual(reader.ends, [
    end('move', '4', true, 0, false),
    end('move', '4', false, 1, true),
    end('move', '4', true, 1, true),
  ]);
});

test('a game between two people is no exercise', () => {
  const reader = readerAt({ n: 4, views: 'play', opponent: 'person', show: 'controls' });
  reader.take(2, 1);
  reader.change({ opponent: 'solver', moves: null });
  reader.take(1, 1);
  assert.deepEqual(reader.ends, [end('move', '4', true, 0, false)]);
});

test('a blunder is help only if its remark, or the marked lanes, were shown', () => {
  for (const [properties, helped] of [
    [{ show: 'controls caption grades' }, true],
    [{ show: 'controls lanes' }, true],
    [{ show: 'controls caption' }, false],
    [{ show: 'controls grades' }, false],
    [{ show: 'controls caption grades', hideAnswer: true }, false],
  ]) {
    const reader = readerAt({ n: 4, views: 'play', ...properties });
    reader.take(2);
    reader.restart();
    reader.take(1, 1);
    assert.deepEqual(reader.ends, [
      end('move', '4', false, 1, false),
      end('move', '4', true, 1, helped),
    ]);
  }
});

test("a blunder in the author's opening is not the reader's", () => {
  assert.equal(readerAt({ n: 12, views: 'play', opening: '2' }).helped(), false);
});

test('a table counts every wrong mark, and a full one is help for the next try', () => {
  const clean = readerAt({ n: 3, views: 'table', fill: 'reader' });
  clean.mark(...'LWL');
  clean.restart();
  clean.mark(...'LWL');
  assert.deepEqual(clean.ends, [end('cell', '3', true, 0, false), end('cell', '3', true, 0, true)]);

  const slipping = readerAt({ n: 3, views: 'table', fill: 'reader' });
  slipping.mark(...'WWL');
  slipping.restart();
  slipping.mark(...'LWL');
  assert.deepEqual(slipping.ends, [end('cell', '3', true, 2, true)]);
});

test('a look at a view with the answer is help, unless the answer was hidden', () => {
  for (const view of ['single', 'trace', 'table']) {
    for (const hideAnswer of [false, true]) {
      const reader = readerAt({ n: 8, view: 'play', hideAnswer });
      reader.change({ view }, { view: 'play' });
      assert.equal(reader.helped(), !hideAnswer, view);
      reader.change({ n: '10' });
      assert.equal(reader.helped(), false);
    }
  }
});

test('a table under other rules is no help with the divisor game', () => {
  const reader = readerAt({ n: 8, view: 'table', rules: 'no-one' });
  reader.change({ view: 'play' });
  assert.equal(reader.helped(), false);
});

test('the answers of Cases are help for each of its numbers, even once the text is gone', () => {
  const reader = readerAt({ n: 8, view: 'batch', batch: '8 10', hideAnswer: true });
  assert.equal(reader.helped(), false);
  reader.showAnswers();
  assert.equal(reader.helped(), true);
  reader.change({ batch: '5' });
  reader.showAnswers();
  reader.change({ view: 'play', n: '10' });
  assert.equal(reader.helped(), true);
  reader.change({ n: '12' });
  assert.equal(reader.helped(), false);
});

test('cases that were never on screen are no help, but a check of them is', () => {
  assert.equal(readerAt({ n: 8, view: 'play', batch: '8' }).helped(), false);
  assert.ok(
    readerAt({ n: 8, view: 'batch', batch: '8', answers: 'NO', hideAnswer: true }).helped(),
  );
});

test('the last of a million cases counts too', () => {
  const reader = readerAt({ n: 8, view: 'batch', batch: `${'7\n'.repeat(999_999)}10` });
  assert.equal(reader.helped(), false);
  hostSets(reader.store, { n: 10, view: 'play' });
  assert.equal(reader.helped(), true);
});

test("Start again returns to the host's cells, and from there empties the table", () => {
  const store = storeWith({ n: 34, views: 'table', fill: 'reader', step: 28 });
  store.change({ step: 31 });
  store.state.restart();
  assert.equal(store.step, 28);
  store.state.restart();
  assert.equal(store.step, 0);
});
