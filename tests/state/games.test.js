// Openings, and the reader's game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hostSets, read, snapshot, storeWith } from '../support/state.js';

const gameOf = (store) => store.states.play.game(store.n).value;
const take = (store, move) => store.state.take(store.n, gameOf(store), move);

test("neither Undo nor New game takes the author's opening away", () => {
  const store = storeWith({ view: 'play', n: 20, opening: '5 3' });
  assert.equal(gameOf(store).undoable, false);
  for (const back of [() => store.state.undo(gameOf(store)), () => store.state.restart()]) {
    take(store, 3n);
    assert.equal(gameOf(store).undoable, true);
    back();
    assert.deepEqual([gameOf(store).moves, gameOf(store).undoable], [[5n, 3n], false]);
  }
  store.state.restart('person');
  assert.equal(gameOf(store).position, 12n);
});

test('an opening that is given as an array stays too', () => {
  const store = storeWith({ view: 'play', n: 201, opening: [1, 100], moves: '1 100' });
  assert.equal(gameOf(store).undoable, false);
});

test('the opening outlasts a replay, and a snapshot of the game', () => {
  const store = storeWith({ view: 'play', n: 4, opening: '1 1' });
  take(store, 1n);
  assert.equal(snapshot(store, ['play']).opening, '1 1');
  store.state.replay(gameOf(store));
  assert.deepEqual(read(store, 'view', 'opening'), ['trace', '1 1 1']);
  store.change({ view: 'play' });
  store.state.undo(gameOf(store));
  assert.deepEqual([gameOf(store).position, gameOf(store).undoable], [2n, false]);
});

test('a bad opening is refused as moves, and never as a batch', () => {
  for (const opening of [
    'a b\n1 2',
    'first',
    '3 x',
    'Input:',
    'n\n',
    '1,000,2',
    'junk\n3',
    'a,n\n1,3',
  ]) {
    for (const view of ['trace', 'play']) {
      const { state, n } = storeWith({ view, opening });
      const { error } = view === 'trace' ? state.game : state.game(n);
      assert.match(error.message, /cannot be read as a move|is not a proper divisor|too small/);
    }
  }
  const { error } = storeWith({ view: 'trace', opening: '3 2.5' }).state.game;
  assert.match(error.message, /“2.5” is not a whole number/);
});

test("a perfect game that comes back as the opening is not taken for the reader's own", async () => {
  const store = storeWith({ view: 'trace', n: 1100000 });
  await store.state.togglePerfect(store.n);
  const link = snapshot(store);
  hostSets(store, link);
  assert.deepEqual(snapshot(store), link);
  assert.deepEqual(gameOf(store).moves, []);
});

test("the table's first cells play as slowly as a turn of Watch, and later ones faster", () => {
  const paceOf = (properties) => storeWith({ n: 30, ...properties }).playback.stepMs;
  const turn = paceOf({ view: 'trace' });
  assert.ok(turn >= 3000);
  assert.equal(paceOf({ view: 'table', step: 3 }), turn);
  assert.ok(paceOf({ view: 'table', step: 20 }) < turn / 3);
});
