// Small commands for `divisor-game test -- COMMAND`, under the clock of clock.js.
import assert from 'node:assert/strict';
import { cli } from './cli.js';

/** Lets time pass on the tests' own clock, which otherwise stands still. */
export const passing = (seconds) => `echo ${seconds} >> clock`;
export const HANG = `${passing(3)}; sleep 100`;

export const shell = (script, ...args) => ['sh', '-c', script, 'sh', ...args];

/** Answers each N rightly, after `first`. */
export const eachCase = (first) =>
  shell(`read t; while read n; do ${first}; [ $((n % 2)) = 0 ] && echo YES || echo NO; done`);

/** Applies a rule of awk to each case. */
export const awk = (rule) => ['awk', `NR > 1 { ${rule} }`];

/** Gives the standard error. */
export function assertFails(command, expected, options = []) {
  const { status, stdout, stderr } = cli(['test', ...options, '--', ...command]);
  assert.match(stdout, expected);
  assert.equal(status, 1);
  return stderr;
}
