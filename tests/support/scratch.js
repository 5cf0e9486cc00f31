import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const parent = mkdtempSync(join(tmpdir(), 'divisor-game-'));
process.on('exit', () => rmSync(parent, { recursive: true, force: true }));

/** A new empty folder, which is removed when the test file ends. */
export const scratchFolder = () => mkdtempSync(join(parent, 'test-'));
