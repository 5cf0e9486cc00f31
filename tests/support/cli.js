// The command line, run from its sources as in a fresh clone.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.js';
import { scratchFolder } from './scratch.js';

export const BIN = join(root, 'cli/divisor-game.js');

const CLOCK = new URL('clock.js', import.meta.url).href;

/**
 * Runs it in a new folder that holds `files`, by default under clock.js, and gives its `status`,
 * `stdout` and `stderr`.
 */
export function cli(args, { input = '', files = {}, env, realClock = false } = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const options = {
    cwd,
    input,
    encoding: 'utf8',
    timeout: 120000,
    env: { ...process.env, ...env },
  };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...(realClock ? [] : ['--import', CLOCK]), BIN, ...args],
    options,
  );
  return { status, stdout, stderr };
}
