import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/run.js';

const read = (file) => readFileSync(join(root, file), 'utf8');

test('dist/ has the whole licence of all that it holds, and points to it', () => {
  for (const file of [
    'LICENSE',
    'wasm/EMSCRIPTEN-LICENSE',
    'node_modules/lit/LICENSE',
    'node_modules/@lit/reactive-element/LICENSE',
    'node_modules/modern-screenshot/LICENSE',
    'node_modules/gifenc/LICENSE.md',
    'node_modules/uqr/LICENSE',
  ]) {
    assert.ok(read('dist/LICENSES.txt').includes(read(file).trim()), file);
  }
  assert.match(read('dist/LICENSES.txt'), /Mark Tyler and Dmitry Groshev\n.*Miller Cy Chan/);
  for (const file of ['divisor-game.js', 'dialogs.js', 'publish.html'])
    assert.ok(read(`dist/${file}`).includes('LICENSES.txt'), file);
});
