// npm test: the main paths. With --slow (npm run test:slow): the rest, and a fresh compile.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMITTED_WASM, compileNative, compileWasm, wasmIsStale } from './lib/compile.js';
import { buildFiles, buildPackage } from './lib/dist.js';
import { fail, root, run, runTests } from './lib/run.js';
import { needTools } from './lib/setup.js';

if (wasmIsStale()) fail('The C has changed. Run `npm run build`, and commit wasm/ with it.');
await needTools('CMake', 'Make or Ninja', 'a C compiler', 'a C++ compiler', 'Chromium');
await buildPackage();

if (process.argv.includes('--slow')) {
  // Another Emscripten gives other bytes, which must pass the same tests.
  const wasm = await compileWasm();
  const fresh = join(root, 'build/fresh');
  if (!readFileSync(wasm).equals(readFileSync(COMMITTED_WASM))) {
    await buildFiles(fresh, wasm);
    runTests(/^tests\/solver\//, { DIVISOR_GAME_DIST: fresh });
  }
  runTests(/\.slow\./);
} else {
  run(compileNative('core-test'), []);
  runTests(/^(?!tests\/hosts\/|.*\.slow\.)/);
}
