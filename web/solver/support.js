import { sharedCore } from './core.js';

/** @returns {'missing' | 'blocked' | null} Why the solver cannot run here, if it cannot. */
export function wasmObstacle() {
  if (typeof WebAssembly === 'undefined') return 'missing';
  try {
    sharedCore();
    return null;
  } catch {
    return 'blocked';
  }
}

/** A file of more bytes than this has too many characters in any encoding. */
export function mostFileBytes() {
  return 3 * (sharedCore().exports.maxCharacters() + 1);
}
