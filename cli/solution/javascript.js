// JavaScript. It runs from a copy, whose ending tells Node what kind of module it is.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROSE, scopesOf } from './outline.js';
import { compile, driver } from './tools.js';

/** A list of parameters in which only the first has no default. */
const ONE = String.raw`\(\s*[\w$]+\s*(?:=[^,()]*)?(?:,\s*[\w$]+\s*=(?:[^,()]|\([^()]*\))*)*,?\s*\)`;
const ARROW = String.raw`(?:${ONE}|[\w$]+)\s*=>`;
const EXPRESSION = String.raw`(?:function\b[\s\w$]*${ONE}|${ARROW})`;
const ASSIGNED = String.raw`(?<![\w$.])((?:module\.)?exports\.)?([\w$]+)\s*=\s*${EXPRESSION}`;
// The name in a function expression cannot be called from outside, but `module.exports` can.
const DECLARED = String.raw`\b(?<![=(,]\s*)function\s+([\w$]+)\s*${ONE}`;
const EXPORTED = String.raw`\bmodule\.exports\s*=\s*(?:function\b\s*([\w$]*)\s*${ONE}|${ARROW})`;
const FUNCTION = new RegExp(`${ASSIGNED}|${DECLARED}|(${EXPORTED})`, 'g');
const METHOD = new RegExp(String.raw`${ASSIGNED}|(?<![\w$#])([\w$]+)\s*${ONE}\s*\{`, 'g');

/** @type {import('./index.js').Language} */
export const javascript = {
  name: 'JavaScript',
  prose: new RegExp(`${PROSE.source}|\`(?:\\\\.|[^\`\\\\])*\``, 'g'),
  readsInput: (code) => /\b(?:stdin|readFileSync|readFile|createInterface)\b/.test(code),
  functions: (code) =>
    scopesOf(code).flatMap(({ owners, text }) =>
      [...text.matchAll(owners.length ? METHOD : FUNCTION)]
        .map(([, prefix = '', assigned, name = assigned, exported, ownName]) => ({
          name: name ?? (ownName || 'module.exports'),
          owners,
          path: exported ? 'module.exports' : prefix + name,
          type: 'number',
        }))
        .filter(({ name }) => name !== 'constructor'),
    ),
  bits: () => 53,
  check,
  async build(source, target) {
    await check(source);
    // Stack traces show this in place of the copy's name.
    const url = `\n//# sourceURL=${pathToFileURL(resolve(source.file))}`;
    if (!target) return { command: [process.execPath, write(source, 'program', url)] };
    const { name, owners, path } = target;
    const owner = owners.join('.');
    const callee = owner ? `(${owner}.${name} ? ${owner} : new ${owner}()).${name}` : path;
    const call = `\n;globalThis.divisorGameCall = (divisorGameN) => ${callee}(divisorGameN);`;
    return {
      command: [process.execPath, driver('driver.js'), write(source, 'function', call + url)],
    };
  },
};

/** @param {import('./source.js').Source} source */
async function check(source) {
  await compile([process.execPath, '--check', write(source, 'solution')], (message) =>
    message.replace(/^.*solution\.[cm]js(?=:)/m, () => source.file).replace(/\n +at .*/s, ''),
  );
}

/** @param {import('./source.js').Source} source @param {string} name */
function write({ text, code, folder }, name, ending = '') {
  const isModule = /^[ \t]*(?:import\b(?!\s*\()|export\b)/m.test(code);
  const copy = join(folder, `${name}.${isModule ? 'mjs' : 'cjs'}`);
  writeFileSync(copy, text.trimEnd() + ending);
  return copy;
}
