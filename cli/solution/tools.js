// Running the compilers that are on PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { UsageError } from '../io/terminal.js';

/** The file does not compile. The message is the compiler's. */
export class CompileError extends Error {}

/** @param {string} name A file in drivers/. */
export const driver = (name) => fileURLToPath(new URL(`drivers/${name}`, import.meta.url));

/**
 * The first of these programs that works, and what it printed. Being on PATH is not enough:
 * Windows and macOS come with stand-ins that only offer to install the real thing.
 * @param {string} what Such as "a C compiler".
 * @param {string[]} programs
 * @param {string[]} args
 */
export async function findTool(what, programs, args) {
  for (const program of programs) {
    const { status, printed } = await invoke([program, ...args]);
    if (status === 0) return { program, printed };
  }
  throw new UsageError(
    `This needs ${what}, and found none on PATH. Tried: ${programs.join(', ')}.`,
  );
}

/**
 * Gives the compiler's warnings.
 * @param {string[]} command
 * @param {(message: string) => string} [reword] Makes a message speak of the student's own file.
 */
export async function compile(command, reword = (message) => message) {
  const { status, printed } = await invoke(command);
  if (status !== 0) throw new CompileError(reword(printed).trim() || `${command[0]} failed.`);
  return printed;
}

/** @param {string[]} command */
export async function invoke([program, ...args]) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      printed += text;
    });
  }
  const kill = () => child.kill();
  process.prependListener('exit', kill);
  const [status] = await once(child, 'close').catch(() => [1]);
  process.off('exit', kill);
  return { status, printed };
}
