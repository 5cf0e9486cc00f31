// "Accepted" means that every small N was answered rightly, however slow the machine is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cli } from '../support/cli.js';
import { assertFails, awk, eachCase, HANG, passing, shell } from '../support/commands.js';

const FEW = ['--judge', 'win-or-lose', '--count', '20'];
/** The output of a command, all at once when it ends. */
const buffered = ([, , script]) => shell(`out=$(${script}); echo "$out"`);

test('a slow program is swept to the end, and its progress is shown', () => {
  const slowly = `[ $n -lt 100 ] || [ $n -gt 200 ] || [ $((n % 10)) != 7 ] || ${passing(0.7)}`;
  const { status, stderr } = cli(['test', ...FEW, '--', ...eachCase(slowly)]);
  assert.equal(status, 0);
  assert.match(stderr, /Every N up to 1,000: \d+ done so far\n.*Every N up to 1,000: passed\n$/s);
  assertFails(eachCase(`${slowly}; [ $n != 946 ] || n=1`), /Smallest failing N: 946 /, FEW);
});

test('a run that is too slow only for its many cases is split', () => {
  const count = `case $n in 50[123]) slow=$((slow + 1));; esac`;
  const command = eachCase(`${count}; [ "$slow" != 3 ] || { ${HANG}; }`);
  assert.equal(cli(['test', ...FEW, '--', ...command]).status, 0);
});

test('an N that hangs only after an earlier case is too slow', () => {
  const command = eachCase(`[ $n = 946 ] && [ "$last" ] && { ${HANG}; }; last=$n`);
  assertFails(command, /^Too slow.*stalled on 2 cases with N up to 946\./s, FEW);
});

test('one N that hangs in the sweep is named, even if the output is buffered', () => {
  const command = eachCase(`[ $n != 333 ] || { ${HANG}; }`);
  assertFails(command, /^Too slow.*stalled at N = 333\./s, FEW);
  assertFails(buffered(command), /^Too slow.*stalled at N = 333\./s, FEW);
});

test('one N that hangs in the timed test is named, with no sweep', () => {
  const command = buffered(eachCase(`[ $n != 65537 ] || { ${HANG}; }`));
  assert.doesNotMatch(assertFails(command, /^Too slow.*stalled at N = 65537\./s), /Every N/);
});

test('cases that are too slow only together are not blamed on one N', () => {
  const command = shell(`read t; [ $t -lt 50 ] || { ${HANG}; }; awk '{ print $1 % 2 ? 2 : 1 }'`);
  const errors = assertFails(command, /^Too slow.*stalled on 100 cases/s, ['--judge', 'leetcode']);
  assert.doesNotMatch(errors, /Every N/);
});

test('a run that a busy machine held up is tried again', () => {
  const once = `[ $n != 65537 ] || [ -e stalled ] || { touch stalled; ${HANG}; }`;
  assert.equal(cli(['test', '--count', '500', '--', ...eachCase(once)]).status, 0);
});

test('after a failure at a large N, the sweep finds the smallest', () => {
  const answer = 'print ($1 % 2 || $1 == 778) ? "NO" : "YES"';
  assertFails(awk(`if ($1 > 1000) exit 3; ${answer}`), /Smallest failing N: 778 /, FEW);
});

test('with one N a run, the sweep is as long', () => {
  const command = ['awk', '{ print ($1 % 2 || $1 == 778) ? "NO" : "YES" }'];
  assertFails(command, /Smallest failing N: 778 /, ['--one-per-run']);
});

test('with one N a run, the words must still be one pair', () => {
  const command = ['awk', '{ print $1 % 2 ? "Bob" : "YES" }'];
  assertFails(command, /^Not accepted.*“Bob”.*“YES”.*one pair/s, ['--one-per-run']);
});

test("a program's words name its judge, and the verdict says so", () => {
  const verdictOn = (wins, loses, ...options) =>
    cli(['test', ...options, '--', ...awk(`print $1 % 2 ? "${loses}" : "${wins}"`)]).stdout;
  assert.match(
    verdictOn('YES', 'NO'),
    /^Accepted: the whole program, for Win or Lose\.\n.* 5,000 /,
  );
  assert.match(verdictOn('ALICE', 'BOB'), /^Accepted: .*CodeChef\.\n.* 10,000 /);
  assert.match(verdictOn('1', '2'), /^Accepted: .*Ninja Fight\.\n.* 100,000 /);
  assert.match(verdictOn('Yes', 'No'), /^Accepted: .*no known judge\.\n.* 1,000 cases/);
  assert.match(verdictOn('YES', 'NO', '--max', '50'), /Win or Lose\.\n.* 5,000 cases up to 50\./);
  assert.match(verdictOn('NO', 'YES'), /^Not accepted: the whole program, for Win or Lose\./);
  assert.match(verdictOn('YES', 'Bob'), /^Not accepted: .*no known judge.*one pair/s);
});
