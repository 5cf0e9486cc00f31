// The built package. `npm run test:slow` may point DIVISOR_GAME_DIST at a fresh compile.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../scripts/lib/dist.js';

export const dist = process.env.DIVISOR_GAME_DIST ?? DIST;
export const game = await import(pathToFileURL(join(dist, 'index.js')));

/** The error that a call is refused with. */
export function refusalOf(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof game.DivisorGameError, error);
    assert.doesNotMatch(error.message, /\{\w+[:}]|undefined\b(?!”| is|\.)/);
    return error;
  }
  assert.fail(`Not refused: ${call}`);
}
