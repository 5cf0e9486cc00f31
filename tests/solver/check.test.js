import assert from 'node:assert/strict';
import { test } from 'node:test';
import { game, refusalOf } from '../support/package.js';

const { checkAnswers } = game;
const CASES = '3\n10\n11\n12\n';
const hintFor = (answers, text = CASES, options = {}) =>
  checkAnswers(text, answers, options).hint?.code;

test('right answers are right in any format, case and layout', () => {
  for (const answers of [
    'YES\nNO\nYES',
    'yes no yes',
    '1\r\n2\r\n1\r\n',
    '[True, False, True]',
    '```\nALICE\nbob\n\nAlice\n```',
  ]) {
    assert.deepEqual(checkAnswers(CASES, answers), {
      ok: true,
      wrong: 0,
      firstWrong: null,
      hint: null,
    });
  }
});

test('the first wrong case is given, spelled like the answers', () => {
  const spellings = [
    ['Yes Yes No', 'No', 'Yes'],
    ['TRUE TRUE FALSE', 'FALSE', 'TRUE'],
    ['alice alice bob', 'bob', 'alice'],
    ['1 1 2', '2', '1'],
  ];
  for (const [answers, expected, got] of spellings) {
    assert.deepEqual(checkAnswers(CASES, answers), {
      ok: false,
      wrong: 2,
      firstWrong: { index: 1, n: 11n, expected, got },
      hint: null,
    });
  }
});

test('missing and unknown answers are wrong', () => {
  const { wrong, firstWrong } = checkAnswers(CASES, 'true');
  assert.deepEqual([wrong, firstWrong], [2, { index: 1, n: 11n, expected: 'false', got: null }]);
  assert.equal(checkAnswers(CASES, '').wrong, 3);
  assert.equal(hintFor('Case 1: YES'), 'too-few');
  const unknown = checkAnswers(CASES, 'Case 1: yes\nno\nyes');
  assert.deepEqual(
    [unknown.wrong, unknown.firstWrong.expected, unknown.firstWrong.got],
    [1, 'yes', 'Case 1: yes'],
  );
});

test('the usual slips are recognised', () => {
  assert.equal(hintFor('NO YES NO YES'), 'answered-count');
  assert.equal(hintFor('NO YES NO NO', 'Input:\n1\n8\nInput:\n1\n9'), 'answered-count');
  assert.equal(hintFor('NO YES NO YES', '10 11 12'), 'too-many');
  assert.equal(hintFor('YES NO YES NO'), 'too-many');
  assert.equal(hintFor('NO YES'), 'too-few');
  assert.equal(hintFor('NO YES NO'), 'inverted');
  assert.equal(hintFor('YES YES YES'), 'constant');
  assert.equal(hintFor('YES YES', '10 12'), undefined);
  assert.equal(checkAnswers(CASES, 'YES NO YES NO').ok, false);
});

test('given a format, another spelling is right with a remark', () => {
  const { ok, hint } = checkAnswers(CASES, 'Yes No Yes', { format: 'yes-no' });
  assert.deepEqual([ok, hint.code], [true, 'spelling']);
  assert.equal(hintFor('1 2 1', CASES, { format: '1-2' }), undefined);
});

test('the cases are read as solveBatch reads them', () => {
  assert.ok(checkAnswers(CASES, 'NO YES NO YES', { firstNumber: 'case' }).ok);
  assert.equal(refusalOf(() => checkAnswers('7 x', 'NO')).code, 'not-a-number');
});
