// The custom-elements manifest, from the element's source and its JSDoc.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer/index.js';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { root } from './run.js';

/** @param {string} folder */
export function writeManifest(folder) {
  const source = readFileSync(join(root, 'web/element/divisor-game.js'), 'utf8');
  const module = ts.createSourceFile('dist/element.js', source, ts.ScriptTarget.Latest, true);
  const manifest = create({ modules: [module], plugins: litPlugin() });
  writeFileSync(join(folder, 'custom-elements.json'), JSON.stringify(manifest, null, 2));
}
