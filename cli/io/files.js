// Reading and writing files, and speaking of places in them.
import { createReadStream, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { mostFileBytes } from '../../web/solver/support.js';
import { UsageError } from './terminal.js';

/** @param {string} file A path, or `-`. */
export const nameOf = (file) => (file === '-' ? '<stdin>' : file);

/**
 * UTF-8, or UTF-16 behind a byte-order mark, as the page's FileReader reads a file.
 * @param {Buffer} bytes
 */
export function decode(bytes) {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {string} file A path, or `-` for standard input. */
export async function readText(file) {
  const chunks = /** @type {Buffer[]} */ ([]);
  const most = mostFileBytes();
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      // This much is too long in any encoding, so the solver will refuse it.
      if (size > most) break;
    }
  } catch (error) {
    throw new UsageError(`Cannot read it: ${causeOf(error)}.`, nameOf(file));
  }
  return decode(Buffer.concat(chunks));
}

/**
 * Writes all of a text as UTF-8, or says why it cannot.
 * @param {string} text
 * @param {string} [file] A path, or `-` for standard output.
 */
export function writeText(text, file = '-') {
  const standard = file === '-';
  try {
    // Node's stream serves pipes and terminals. Into a file, it overlooks a write that is cut short.
    if (standard && process.stdout instanceof Socket) process.stdout.write(text);
    else writeFileSync(standard ? 1 : file, text);
  } catch (error) {
    throw new UsageError(`Cannot write it: ${causeOf(error)}.`, standard ? '<stdout>' : file);
  }
}

let scratch = '';

/** A temporary folder, which lasts as long as this process. */
export function scratchFolder() {
  if (scratch) return scratch;
  try {
    scratch = mkdtempSync(join(tmpdir(), 'divisor-game-'));
  } catch (error) {
    const advice = `Set ${process.platform === 'win32' ? 'TEMP' : 'TMPDIR'} to another folder.`;
    throw new UsageError(`Cannot write in ${tmpdir()}: ${causeOf(error)}. ${advice}`);
  }
  // Windows holds on to a program's file for a moment after the program has ended.
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));
  return scratch;
}

/**
 * A failed system call in words, such as "no such file or directory".
 * @param {unknown} error
 */
export function causeOf(error) {
  const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/**
 * A problem or a notice as compilers print them, which editors can follow.
 * @param {string} file
 * @param {{ message: string, line: number, column: number }} remark
 */
export function placed(file, { line, column, message }) {
  return `${nameOf(file)}:${line}:${column}: ${message}`;
}
