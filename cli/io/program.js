// One run of someone's program, within limits, after which nothing of it is left running.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { causeOf, decode, scratchFolder, writeText } from './files.js';
import { UsageError } from './terminal.js';

/**
 * @typedef {object} Run
 * @property {string} output
 * @property {string} errors The end of its standard error.
 * @property {number} seconds
 * @property {'time' | 'output' | null} stopped The limit at which it was stopped.
 * @property {number | null} status
 * @property {NodeJS.Signals | null} signal
 */

/** The command could not be started. */
export class StartError extends UsageError {}

const KEPT_ERROR_CHARACTERS = 100000;
const windows = process.platform === 'win32';

/** The input files of the runs that are under way. @type {Set<string>} */
const inputsInUse = new Set();
/** @type {Set<import('node:child_process').ChildProcess>} */
const children = new Set();
// This comes before the scratch folder is removed, which a running program would hinder on Windows.
process.prependListener('exit', () => children.forEach(killFamily));

/** A judge's input. @param {(bigint | number)[]} cases */
export const withCount = (cases) => `${[cases.length, ...cases].join('\n')}\n`;

/** The words of a program's output. @param {string} text */
export const wordsIn = (text) => text.trim().split(/\s+/);

/**
 * @param {string[]} command Spawned as it is, with no shell.
 * @param {string} input
 * @param {number} limit In seconds.
 * @returns {Promise<Run>}
 */
export async function runProgram(command, input, limit) {
  // As at a judge, the input is a file and no pipe: it cannot block, and `/dev/stdin` opens it.
  const path = freeInputFile();
  inputsInUse.add(path);
  writeText(input, path);
  const file = fs.openSync(path, 'r');
  try {
    // There is room for a label on the answer to each line, and for some debugging.
    const bytes = 2 ** 22 + 30 * input.split('\n').length;
    return await watch(await start(command, file), { seconds: limit, bytes });
  } finally {
    fs.closeSync(file);
    inputsInUse.delete(path);
  }
}

function freeInputFile() {
  for (let number = 1; ; number++) {
    const path = join(scratchFolder(), `input-${number}`);
    if (!inputsInUse.has(path)) return path;
  }
}

/**
 * @param {string[]} command
 * @param {number} file
 */
async function start([program, ...args], file) {
  try {
    // Detached, it leads a session and a process group, and its children can be stopped with it.
    const child = spawn(program, args, { stdio: [file, 'pipe', 'pipe'], detached: !windows });
    await once(child, 'spawn');
    return /** @type {import('node:child_process').ChildProcessWithoutNullStreams} */ (child);
  } catch (error) {
    // Windows looks in the current folder by itself.
    const here = !windows && !/[/\\]/.test(program) && fs.existsSync(program);
    const advice = here ? ` For the file in this folder, write ./${program}` : '';
    throw new StartError(`Cannot run “${program}”: ${causeOf(error)}.${advice}`);
  }
}

/**
 * @param {import('node:child_process').ChildProcessWithoutNullStreams} child
 * @param {{ seconds: number, bytes: number }} limits
 */
async function watch(child, limits) {
  const began = performance.now();
  /** @type {Buffer[]} */
  const chunks = [];
  /** @type {Run['stopped']} */
  let stopped = null;
  let size = 0;
  let errors = '';
  let running = true;
  let seconds = 0;

  const killAll = () => killFamily(child);
  /** @param {Run['stopped']} limit */
  const stop = (limit) => {
    stopped ??= limit;
    killAll();
    // A process that has left the session could hold these open for ever.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timer = setTimeout(() => stop(running ? 'time' : null), 1000 * limits.seconds);
  child.stdout.on('data', (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limits.bytes) stop('output');
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS);
  });
  child.on('exit', () => {
    running = false;
    seconds = (performance.now() - began) / 1000;
    killAll();
  });

  children.add(child);
  const [status, signal] = await once(child, 'close');
  children.delete(child);
  clearTimeout(timer);
  return { output: decode(Buffer.concat(chunks)), errors, seconds, stopped, status, signal };
}

/** @param {import('node:child_process').ChildProcess} child */
function killFamily(child) {
  const leader = Number(child.pid);
  if (windows) {
    // Once the program has ended, Windows may give its number to a stranger.
    if (child.exitCode !== null || child.signalCode !== null) return;
    spawnSync('taskkill', ['/pid', `${leader}`, '/t', '/f']);
    // Where taskkill fails, as in Wine, at least the program itself must end.
    child.kill();
    return;
  }
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // The whole group has ended.
  }
  // `timeout`, for one, starts a group of its own within the session. macOS has no `pkill -s`.
  if (process.platform === 'darwin') return;
  // Waiting for it would add to the times of the other runs. A system without it does without.
  spawn('pkill', ['-KILL', '-s', `${leader}`], { stdio: 'ignore' }).on('error', () => {});
}
