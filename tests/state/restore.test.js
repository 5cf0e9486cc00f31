// What Restore keeps of the texts of the Cases view.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TESTS } from '../../web/views/batch/state/tests.js';
import { hostSets, read, storeWith } from '../support/state.js';

const LONG = '70\n'.repeat(1000);
const casesWith = (batch) => storeWith({ view: 'batch', batch }).states.batch;
const earlier = (state) => state.restorable.batch.map(({ batch }) => batch);

test("trying each size of test does not push out the reader's long text", () => {
  const state = casesWith(LONG);
  for (const test of TESTS) state.makeTest(test);
  assert.deepEqual(earlier(state), [LONG]);

  const { text } = state.cases;
  state.cases.replace('7');
  assert.deepEqual(earlier(state), [text, LONG]);
});

test('nor do tests that are cleared, or that come back after a reload', () => {
  let state = casesWith(LONG);
  for (const test of [...TESTS, ...TESTS]) {
    state.makeTest(test);
    if (test === TESTS[1]) state.cases.replace('');
    state = Object.assign(casesWith(state.cases.text), { restorable: state.restorable });
  }
  assert.deepEqual(earlier(state), [LONG]);
});

test('mends keep one earlier text between them, and push out no other', () => {
  const state = casesWith(LONG);
  state.cases.replace(`${LONG}1`);
  state.cases.replace(`7\nx\ny\nz\n${LONG}`);
  for (let mends = 0; mends < 3; mends++) {
    state.retype(state.drafts[0], '9');
    state.mend();
    // As through a reload.
    state.restorable = structuredClone(state.restorable);
  }
  assert.deepEqual(earlier(state), [`7\n9\n9\nz\n${LONG}`, `${LONG}1`, LONG]);
});

test("a new text is read as the author says, and typing keeps the reader's choice", () => {
  for (const authors of [null, 'case']) {
    for (const bring of [
      (state) => state.cases.replace('2\n7\n8'),
      (state) => hostSets(state.store, { batch: '2\n7\n8' }),
    ]) {
      const state = storeWith({ view: 'batch', batch: '1 7', firstNumber: authors }).states.batch;
      state.readFirstAs('count');
      state.cases.type('1 77');
      assert.equal(state.options.firstNumber, 'count');
      bring(state);
      assert.equal(state.options.firstNumber, authors ?? 'auto');
    }
  }
});

test("each test has its judge's words, and LeetCode's has every N", () => {
  const state = storeWith({ view: 'batch', firstNumber: 'case' }).states.batch;
  for (const [index, format] of ['true-false', 'yes-no', '1-2'].entries()) {
    state.makeTest(TESTS[index]);
    assert.deepEqual(read(state.store, 'format'), [format]);
    const { values, declaredCount } = state.solved.value;
    assert.equal(declaredCount, values.length);
    if (index === 0)
      assert.deepEqual(
        [...values],
        Array.from({ length: 1000 }, (_, at) => BigInt(at + 1)),
      );
  }
});

test('the reading of a long text ends when the widget is removed', () => {
  const state = casesWith('7');
  state.cases.replace(LONG.repeat(100));
  assert.equal(state.cases.busy, true);
  state.store.stop();
  assert.equal(state.cases.busy, false);
});

test('`null` empties the lists, as it resets any other property', () => {
  const state = casesWith(LONG);
  state.cases.replace('7');
  state.restorable = null;
  assert.deepEqual(state.restorable, { batch: [], answers: [] });
});

test('one short text does not push out the one before it', () => {
  const column = '70\n'.repeat(250);
  const state = casesWith(column);
  for (const text of ['', '5', '']) state.cases.replace(text);
  assert.deepEqual(earlier(state), ['5', column]);
});

test('a text goes to Restore with the way that it was read', () => {
  const state = casesWith('2 7 8');
  state.readFirstAs('case');
  state.makeTest(TESTS[0]);
  assert.equal(state.solved.value.declaredCount, 1000);
  assert.deepEqual(state.restorable.batch, [{ batch: '2 7 8', 'first-number': 'case' }]);
});

test('a mend that leaves T right leaves First number alone', () => {
  const state = casesWith(`1001\nx\n${LONG}`);
  state.retype(state.drafts[0], '9');
  state.mend();
  assert.equal(state.solved.value.declaredCount, 1001);
  assert.equal(state.options.firstNumber, 'auto');
});

test('what is chosen for an empty text holds for the next one, and no further', () => {
  const state = casesWith('');
  state.readFirstAs('case');
  for (const expected of ['case', 'auto']) {
    state.cases.replace(`2 5 ${expected.length}`);
    assert.equal(state.options.firstNumber, expected);
  }
});
