// Turns web/ and a wasm module into the files that people use.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { completeLesson } from './lesson.js';
import { root } from './run.js';

const LICENCES = '/*! divisor-game, MIT. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */';
const PAGE_FILES = [
  'index.html',
  'embed.html',
  'lesson/lesson.html',
  'publish.html',
  'page.js',
  'dialogs.js',
  'embed.js',
  'lesson/lesson.js',
  'page.css',
  'lesson/lesson.css',
  'icon.svg',
];

/**
 * @param {string} outdir
 * @param {string} wasm The module to inline.
 */
export async function bundle(outdir, wasm) {
  /** @type {import('esbuild').BuildOptions} */
  const common = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    target: 'es2022',
    loader: { '.wasm': 'binary', '.css': 'text' },
    alias: { '#wasm': wasm },
  };
  rmSync(outdir, { recursive: true, force: true });

  // Lit stays external in the modules: its browser build does not load in Node.
  await build({
    ...common,
    entryPoints: { index: 'web/solver/index.js', element: 'web/element/index.js' },
    format: 'esm',
    splitting: true,
    chunkNames: 'solver',
    packages: 'external',
  });

  const script = await classicScript(common);
  writeFileSync(join(outdir, 'divisor-game.js'), script);
  copyFileSync(wasm, join(outdir, 'divisor-game.wasm'));

  await build({
    ...common,
    entryPoints: PAGE_FILES.map((name) => `web/page/${name}`),
    entryNames: '[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
    plugins: [completeLesson],
    minify: true,
    define: { WIDGET_SOURCE: JSON.stringify(script) },
  });
}

/**
 * The one file that an author embeds. It is ASCII, so a host's character set cannot garble it.
 * @param {import('esbuild').BuildOptions} common
 */
async function classicScript(common) {
  const { outputFiles } = await build({
    ...common,
    entryPoints: ['web/element/index.js'],
    minify: true,
    legalComments: 'none',
    write: false,
  });
  // esbuild leaves tagged templates and regular expressions as they were written.
  const code = outputFiles[0].text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // A second run of Lit would register its Trusted Types policy again, which throws.
  return `${LICENCES}\ncustomElements.get("divisor-game")||(()=>{${code}})();\n`;
}
