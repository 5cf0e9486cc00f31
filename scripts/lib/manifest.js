// The custom-elements manifest: the built element's own tables, and the tags in its JSDoc and the views'.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { filesIn, root } from './run.js';

/** @typedef {typeof import('../../web/element/index.js').DivisorGameElement} ElementClass */

const NAME = 'DivisorGameElement';
const MODULE = 'dist/element.js';

const OTHER_MEMBERS = [
  {
    kind: 'field',
    name: 'shown',
    description: 'The view on screen, and those on offer.',
    type: { text: '{ view: string, views: string[] }' },
    readonly: true,
  },
  {
    kind: 'method',
    name: 'snapshot',
    description: 'The attributes that give a new widget what this one shows.',
    parameters: [{ name: 'views', optional: true, type: { text: 'readonly string[]' } }],
    return: { type: { text: 'Map<string, string | true>' } },
  },
  { kind: 'method', name: 'pause', description: 'Stops playback.' },
];

/** @param {string} folder Where the element has been built. */
export async function writeManifest(folder) {
  const { DivisorGameElement } = await import(pathToFileURL(join(folder, 'element.js')).href);
  const declaration = { name: NAME, module: MODULE };
  const module = {
    kind: 'javascript-module',
    path: MODULE,
    declarations: [declarationOf(DivisorGameElement)],
    exports: [
      { kind: 'js', name: NAME, declaration },
      { kind: 'custom-element-definition', name: 'divisor-game', declaration },
    ],
  };
  const manifest = { schemaVersion: '2.1.0', modules: [module] };
  writeFileSync(join(folder, 'custom-elements.json'), JSON.stringify(manifest, null, 2));
}

/** @param {ElementClass} element */
function declarationOf({ settings, pieces }) {
  const fields = Object.entries(settings).map(([name, { attribute, type, initial, about }]) => ({
    kind: 'field',
    name,
    description: about,
    type: { text: type },
    default: JSON.stringify(initial),
    attribute: attribute || undefined,
  }));
  const attributes = fields.flatMap(({ kind: _, name, attribute, ...rest }) =>
    attribute ? [{ name: attribute, fieldName: name, ...rest }] : [],
  );
  const pieceParts = Object.values(pieces)
    .flat()
    .map((name) => ({ name, description: 'A piece, which `show` can name.' }));
  // Where a piece has a tag of its own, that says more.
  const parts = new Map([...pieceParts, ...tagged('csspart')].map((part) => [part.name, part]));
  return {
    kind: 'class',
    name: NAME,
    description: 'Solves and teaches the divisor game.',
    customElement: true,
    tagName: 'divisor-game',
    superclass: { name: 'LitElement', package: 'lit' },
    members: [...fields, ...OTHER_MEMBERS],
    attributes,
    events: tagged('fires'),
    slots: tagged('slot'),
    cssParts: [...parts.values()],
    cssProperties: tagged('cssprop'),
  };
}

/**
 * The JSDoc lines of the form: the tag, maybe a type and a name, a dash and a description.
 * @param {string} tag
 */
function tagged(tag) {
  const files = ['web/element/divisor-game.js', ...filesIn('web/views', /index\.js$/)];
  const source = files.map((file) => readFileSync(join(root, file), 'utf8')).join('\n');
  const lines = source.matchAll(new RegExp(`@${tag} (?:\\{(.+?)\\} )?(?:(\\S+) )?- (.+)`, 'g'));
  return [...lines].map(([, type, name = '', description]) => ({
    name,
    description,
    type: type && eventType(type),
  }));
}

/** @param {string} text Such as `CustomEvent<ChangeDetail>`, whose detail the module exports. */
function eventType(text) {
  const start = text.indexOf('<') + 1;
  const end = text.indexOf('>');
  return { text, references: [{ name: text.slice(start, end), module: MODULE, start, end }] };
}
