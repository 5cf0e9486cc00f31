// Turns web/ and a wasm module into the files that people use.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { completeLesson } from './lesson.js';
import { root } from './run.js';

const BANNER =
  '/*! divisor-game, MIT. Includes Lit (BSD-3-Clause) and the Emscripten runtime (MIT): see LICENSES.txt. */';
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
    metafile: true,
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

  const { script, metafile } = await classicScript(common);
  writeFileSync(join(outdir, 'divisor-game.js'), script);
  copyFileSync(wasm, join(outdir, 'divisor-game.wasm'));

  const pages = await build({
    ...common,
    entryPoints: PAGE_FILES.map((name) => `web/page/${name}`),
    entryNames: '[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
    plugins: [completeLesson],
    minify: true,
    define: { WIDGET_SOURCE: JSON.stringify(script) },
  });
  const sources = Object.keys({ ...metafile?.inputs, ...pages.metafile?.inputs });
  writeFileSync(join(outdir, 'LICENSES.txt'), licencesOf(sources));
}

/**
 * Our own licence, Emscripten's, and that of each package which these files belong to.
 * @param {string[]} sources
 */
function licencesOf(sources) {
  const packages = new Map(
    sources.flatMap((path) => {
      const [folder, name] = path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
      const file =
        folder && readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
      return folder ? [[name, `${folder}/${file}`]] : [];
    }),
  );
  return [['divisor-game', 'LICENSE'], ['Emscripten', 'wasm/EMSCRIPTEN-LICENSE'], ...packages]
    .map(
      ([name, file]) => `===== ${name} =====\n\n${readFileSync(join(root, file), 'utf8').trim()}\n`,
    )
    .join('\n');
}

/**
 * The one file that an author embeds. It is ASCII, so a host's character set cannot garble it.
 * @param {import('esbuild').BuildOptions} common
 */
async function classicScript(common) {
  const { outputFiles, metafile } = await build({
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
  return {
    script: `${BANNER}\ncustomElements.get("divisor-game")||(()=>{${code}})();\n`,
    metafile,
  };
}
