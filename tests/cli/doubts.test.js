// `solve` and `check` hand out no answers that may have slipped by a line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cli } from '../support/cli.js';

const CUT_SHORT = `500\n${'7\n'.repeat(497)}`;
const solve = (input, ...options) => cli(['solve', ...options], { input });

test('a first number near the count is refused, until --first-number says what it is', () => {
  const files = { in: CUT_SHORT, out: 'NO\n'.repeat(497) };
  for (const { status, stdout, stderr } of [
    solve(CUT_SHORT),
    cli(['check', 'in', 'out'], { files }),
  ]) {
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(
      stderr,
      /:1:1: 500 may be a case, or the count T of the 497 cases after it.*--first-number/,
    );
  }
  assert.equal(solve('2 9 4').status, 2);
  assert.equal(solve('[2, 9, 4]').stdout, 'YES\nNO\nYES\n');
  assert.equal(solve(CUT_SHORT, '--first-number', 'case').stdout, `YES\n${files.out}`);
  assert.equal(solve('12\n7\n9\n').stdout, 'YES\nNO\nNO\n');
});

test('a judge whose input has a T makes the first number T', () => {
  for (const judge of ['win-or-lose', 'codechef', 'ninja-fight']) {
    assert.match(solve('12\n7\n9\n', '--judge', judge).stderr, /T is 12, but 2 cases follow/);
  }
  assert.equal(solve('12\n7\n', '--judge', 'leetcode').stdout, 'true\nfalse\n');
  assert.equal(
    solve('12\n7\n', '--judge', 'codechef', '--first-number', 'case').stdout,
    'ALICE\nBOB\n',
  );
});

test('any other doubt gets a warning at its line', () => {
  assert.match(solve('Size\n3\n8\n25\n9\n').stderr, /:2:1: .*may not line up.*--first-number/);
  assert.match(solve('l000\n70\n71\n').stderr, /:1:1: .*mistyped number.*may not line up/);
  assert.match(
    solve('70\n\n71\n7,5\n').stderr,
    /:4:1: .*may not line up.*\n.*:2:1: .*may not line up/,
  );
  assert.doesNotMatch(solve('Week 3\n70\n71\n').stderr, /line up/);
});

test('check wants one pair of words', () => {
  const { status, stdout } = cli(['check', 'in', 'out'], {
    files: { in: '2\n9\n2\n', out: 'Bob\nYES\n' },
  });
  assert.equal(status, 1);
  assert.match(stdout, /one pair of words/);
});

test('a double that has lost its last digit is refused, and a short exponent form is exact', () => {
  for (const rounded of ['1.2345678901234568E16', '9.007199254740992e15', '1.00000000000000e18']) {
    assert.match(solve(`n = ${rounded}`).stderr, /may be rounded/, rounded);
  }
  assert.equal(
    solve('1.5e18 1.0E9 9.007199254740991e15 1.2345678901234e18').stdout,
    'YES\nYES\nNO\nYES\n',
  );
});
