// npm start: builds the page and serves it, on PORT if that is set.
import { join } from 'node:path';
import { wasmIsStale } from './lib/compile.js';
import { buildFiles } from './lib/dist.js';
import { fail, root } from './lib/run.js';
import { serve } from './lib/serve.js';

const folder = join(root, 'build/site');
await buildFiles(folder);
if (wasmIsStale()) console.warn('The C has changed since the wasm was built: see `npm run build`.');

const { PORT } = process.env;
const { url } = await serve(folder, Number(PORT ?? 8080)).catch((error) =>
  PORT ? fail(`Cannot serve on port ${PORT}: ${error.message}`) : serve(folder, 0),
);
console.log(`The divisor game is at ${url}`);
