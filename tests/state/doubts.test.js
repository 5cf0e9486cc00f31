// Which notices are doubts, and what a mend does to the count T.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { doubtsOf } from '../../web/solver/doubts.js';
import { storeWith } from '../support/state.js';

const column = (count, gap = '\n') => Array.from({ length: count }, (_, at) => 5001 + at).join(gap);
const casesWith = (batch) => storeWith({ view: 'batch', batch }).states.batch;

/** Takes the letters out of the first bad line. */
function mended(batch) {
  const state = casesWith(batch);
  state.retype(state.drafts[0], state.drafts[0].typed.replace(/[a-z]+/g, '').trim());
  state.mend();
  return state.solved;
}

test('only a notice that may shift the answers is a doubt', () => {
  for (const [batch, doubts] of [
    [`110\n${column(100)}`, ['count-differs']],
    [`90\n${column(100)}`, ['count-differs']],
    ['3 7 8 9', ['count-not-alone']],
    ['Number\ntwelve\n70\n71', ['title-skipped']],
    ['70\n\n71', ['blank-skipped']],
    ['70\n7,5\n71', ['line-split']],
    ['Number\ntwelve\n70\n\n71', ['title-skipped', 'blank-skipped']],
    ['Size\n3\n8\n25\n9', ['count-under-title']],
    ['Class sizes\n3\n8\n25\n9', ['count-under-title']],
    ['l000\n70\n71', ['title-skipped']],
    ['le9\n70\n71', ['title-skipped']],
    ['"l,000"\n70\n71', ['title-skipped']],
    ['70\n\n71\n7,5\n72', ['line-split', 'blank-skipped']],
    [`111\n${column(100)}`, []],
    [`89\n${column(100)}`, []],
    [column(100), []],
    ['Number\n70\n71', []],
    ['Week 3\n\nNumber\n70\n71', []],
    ['Size\n3\n70 71 72', []],
    ['Week 3\n70\n71', []],
    ['Day12\n70\n71', []],
    ['l000 cases\n70\n71', []],
    ['T = 2\n70\n71', []],
    ['Week 3\nCases\n70 71 72', []],
    ['Week 3\nCases\nid,n\n1,70\n2,71', []],
  ]) {
    const { value } = casesWith(batch).solved;
    const codes = doubtsOf(value).map(({ code }) => code);
    assert.deepEqual(codes, doubts, batch);
  }
});

test('a mend keeps T, so emptying a bad line gives the mismatch', () => {
  for (const batch of [`1000\n7\n8\nnot known\n${column(997)}`, `1000\nx ${column(999, ' ')}`]) {
    assert.match(mended(batch).error.message, /T is 1000, but 999 cases follow/);
  }
});

test('a mend leaves a first number that was no count as a case', () => {
  const { values, declaredCount } = mended(`5000\nx\n${column(999)}`).value;
  assert.deepEqual([values.length, declaredCount], [1000, null]);
});

test('once the first number is read as T, the line that explains the mismatch keeps its field', () => {
  const state = casesWith(`1000\n${column(500)}\n\n${column(499)}`);
  state.readFirstAs('count');
  assert.equal(state.solved.error.code, 'count-mismatch');
  assert.deepEqual(
    state.drafts.map(({ problems }) => problems[0].line),
    [502],
  );
  state.retype(state.drafts[0], '7');
  state.mend();
  assert.equal(state.solved.value.declaredCount, 1000);
});

test('new cases send the old output to Restore, but an edit does not', () => {
  const state = storeWith({ view: 'batch', batch: '7\n8\n', answers: 'NO YES' }).states.batch;
  state.cases.replace(`7\n8\n${column(800)}`, { isEdit: true });
  assert.equal(state.answers.text, 'NO YES');
  state.cases.replace('5 6 9');
  assert.deepEqual([state.answers.text, state.restorable.answers[0].answers], ['', 'NO YES']);
});

test('so do cases that are pasted after the old ones were deleted', () => {
  const state = storeWith({ view: 'batch', batch: '7 8', answers: 'NO YES' }).states.batch;
  state.cases.type('');
  state.cases.replace('5 6 9');
  assert.equal(state.answers.text, '');
});

test('an output that was pasted ahead of its cases stays', () => {
  const state = storeWith({ view: 'batch', answers: 'YES YES' }).states.batch;
  state.cases.replace('4 8');
  assert.equal(state.checked.value.accepted, true);
});

test('cases and their output can be restored in either order', () => {
  for (const order of [
    ['cases', 'answers'],
    ['answers', 'cases'],
  ]) {
    const state = storeWith({ view: 'batch', batch: '7 8', answers: 'NO YES' }).states.batch;
    state.cases.replace('5 6 9');
    for (const name of order) state[name].restore(state[name].earlier[0]);
    assert.equal(state.checked.value.accepted, true);
  }
});
