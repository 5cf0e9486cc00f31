// npm run build: writes dist/, and first compiles the wasm again if the C has changed.
// With --keep-wasm, as on npm install, it needs nothing but Node.
import { updateCommittedWasm, wasmIsStale } from './lib/compile.js';
import { buildPackage } from './lib/dist.js';

if (!process.argv.includes('--keep-wasm') && wasmIsStale()) await updateCommittedWasm();
await buildPackage();
