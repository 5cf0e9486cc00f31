// Source files, built and run as `divisor-game test FILE` does.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { partsOfFile } from '../../cli/parts.js';
import { readSolution } from '../../cli/solution/index.js';
import { cli } from './cli.js';
import { scratchFolder } from './scratch.js';

/** Runs it on `cases`, and checks that the file and its folder are left as they were. */
export async function tried(
  name,
  source,
  { cases = [1, 2, 999], format = 'yes-no', ...options } = {},
) {
  const folder = scratchFolder();
  const file = join(folder, name);
  writeFileSync(file, source);
  const read = await readSolution(file);
  const [part] = await partsOfFile(read.language, read.source, { format, seconds: 60, ...options });
  const { command, answersOf, functionName } = part;
  const input = `${cases.length}\n${cases.join('\n')}\n`;
  const run = spawnSync(command[0], command.slice(1), { input, encoding: 'utf8', maxBuffer: 1e8 });
  const answers = answersOf(run.stdout).trim().split(/\r?\n/).join(' ');
  assert.deepEqual([readdirSync(folder), readFileSync(file, 'utf8')], [[name], source]);
  return { functionName, answers, status: run.status, errors: run.stderr };
}

/** A test for each right solution: [its habit, file, source, the function to find, options]. */
export function testRight(solutions) {
  for (const [habit, name, source, expected, options] of solutions) {
    test(`${name}: ${habit}`, async () => {
      const { answers, status, errors, functionName } = await tried(name, source, options);
      assert.deepEqual([answers, status, functionName], ['NO YES NO', 0, expected], errors);
    });
  }
}

/** Cases for a function that recurses N deep. */
export const DEEP = { cases: [1, 100000, 99999] };

/** The status of `divisor-game test FILE`, and then all that it printed. */
export function tested(name, source, options = [], env = {}) {
  const files = { [name]: source };
  const { status, stdout, stderr } = cli(['test', ...options, name], { files, env });
  return `${status}\n${stderr}${stdout}`;
}

/** A test for each file: [what it shows, its name, its source, what `tested` gives, options]. */
export function testVerdicts(files) {
  for (const [title, name, source, expected, options] of files) {
    test(title, () => assert.match(tested(name, source, options), expected));
  }
}
