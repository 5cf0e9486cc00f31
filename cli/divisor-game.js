#!/usr/bin/env node
// The command line: runs one command, and turns its outcome into the exit status.
import { constants } from 'node:os';
import { DivisorGameError } from '../web/solver/index.js';
import { check, generate, solve } from './commands.js';
import { HELP, readArguments } from './io/arguments.js';
import { writeText } from './io/files.js';
import { UsageError, warn } from './io/terminal.js';
import { test } from './test.js';

const COMMANDS = { solve, generate, check, test, help };
const PASSED = 0;
const FAILED = 1;
const REFUSED = 2;

async function help() {
  writeText(HELP);
  return true;
}

// A pipe into `head` may close early. The command still ends with its own status.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (error.code === 'EPIPE') return;
    console.error(`divisor-game: ${error.message}`);
    process.exit(REFUSED);
  });
}

/**
 * Unlike a signal's own ending, this runs the exit handler that stops the program under test.
 * The other commands do without it, because an exit would wait for a read that blocks.
 */
function exitOnSignals() {
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

try {
  const { command, operands, options } = readArguments(process.argv.slice(2));
  if (command === 'test') exitOnSignals();
  process.exitCode = (await COMMANDS[command](operands, options)) ? PASSED : FAILED;
} catch (error) {
  if (!(error instanceof UsageError || error instanceof DivisorGameError)) throw error;
  warn(error instanceof UsageError ? error.message : `divisor-game: ${error.message}`);
  process.exitCode = REFUSED;
}
