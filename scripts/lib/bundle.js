// Turns web/ and the wasm module into the files that people use.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { completeLesson } from './lesson.js';
import { root } from './run.js';

const BANNER =
  '/*! divisor-game, MIT. Includes Lit (BSD-3-Clause) and the Emscripten runtime (MIT): see LICENSES.txt. */';
const PAGES = ['**/*.html', '*.svg', 'page.*', 'embed.js', 'lesson/lesson.*', '**/dialogs.js'];

/** @type {import('esbuild').Plugin} The widget holds its styles as text, which no later step would minify. */
const stylesAsText = {
  name: 'styles-as-text',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { loader: 'text', contents: code };
    }),
};

/** @param {string} outdir @param {string} wasm The module to inline. */
export async function bundle(outdir, wasm) {
  /** @type {import('esbuild').BuildOptions} */
  const common = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    metafile: true,
    target: 'es2022',
    loader: { '.wasm': 'binary', '.py': 'text' },
    alias: { '#wasm': wasm },
    plugins: [stylesAsText],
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

  const widget = await build({
    ...common,
    entryPoints: ['web/element/index.js'],
    minify: true,
    legalComments: 'none',
    write: false,
  });
  const script = classicScript(widget.outputFiles[0].text);
  writeFileSync(join(outdir, 'divisor-game.js'), script);
  copyFileSync(wasm, join(outdir, 'divisor-game.wasm'));

  const pages = await build({
    ...common,
    entryPoints: PAGES.map((name) => `web/page/${name}`),
    entryNames: '[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
    plugins: [completeLesson],
    minify: true,
    define: { WIDGET_SOURCE: JSON.stringify(script) },
  });
  const sources = Object.keys({ ...widget.metafile?.inputs, ...pages.metafile?.inputs });
  writeFileSync(join(outdir, 'LICENSES.txt'), licencesOf(sources));
}

/** Our own licence, Emscripten's, and those of the packages. @param {string[]} sources */
function licencesOf(sources) {
  const folders = sources.flatMap(
    (path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const files = [...new Set(folders)].map((folder) => {
    const name = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
    return [folder.replace(/.*node_modules\//, ''), `${folder}/${name}`];
  });
  const ours = [
    ['divisor-game', 'LICENSE'],
    ['Emscripten', 'wasm/EMSCRIPTEN-LICENSE'],
  ];
  const texts = [...ours, ...files].map(([name, file]) => [name, read(file)]);
  // Its package's licence file does not name the authors of this part.
  const quantiser = read('node_modules/gifenc/src/pnnquant2.js').match(/^Copyright .*/gm) ?? [];
  texts.push(['The colour quantiser in gifenc, from PnnQuant.js', `${quantiser.join('\n')}\n`]);
  return texts.map(([name, text]) => `===== ${name} =====\n\n${text}`).join('\n\n');
}

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), 'utf8');

/**
 * The file that an author embeds. It is ASCII, so a host's character set cannot garble it.
 * @param {string} code
 */
function classicScript(code) {
  // esbuild leaves tagged templates and regular expressions as they were written.
  const ascii = code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // A second run of Lit would register its Trusted Types policy again, which throws.
  return `${BANNER}\ncustomElements.get("divisor-game")||(()=>{${ascii}})();\n`;
}
