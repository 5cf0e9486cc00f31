// Java. The driver finds the method by reflection.
import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { PROSE, scopesOf, typedFunctions } from './outline.js';
import { compile, driver, findTool } from './tools.js';

const IMPORTS = ['io', 'math', 'util', 'util.function', 'util.stream']
  .map((name) => `import java.${name}.*;`)
  .join('');
/** @type {Record<string, number>} */
const BITS = { byte: 7, short: 15, int: 31, Integer: 31, long: 63, Long: 63, double: 53 };
const MAIN = /\bvoid\s+main\s*\(/;
const READS = /\bSystem\s*\.\s*(?:in|console)\b|\bFileDescriptor\.in\b|\breadln\s*\(/;
/** A class in a package would need a folder. */
const PACKAGE = String.raw`\bpackage\s[^;]*;`;
/** A public class would need a file of its own name. */
const PUBLIC = String.raw`\bpublic(?=\s+(?:[a-z-]+\s+)*?(?:class|interface|enum|record)\s+[\p{L}_$])`;
/** The drivers have a Pair of their own. */
const PAIR = String.raw`\bimport\s+javafx\.util\.Pair\s*;`;
const UNWANTED = new RegExp(`${PACKAGE}|${PAIR}|${PUBLIC}`, 'gu');

/** From Java 25 on, a file may have `main` outside any class. It is then a class of the file's name. */
const isCompact = (/** @type {string} */ code) => MAIN.test(scopesOf(code)[0].text);
const COMPACT_CLASS = 'CompactFile';

/** @type {import('./index.js').Language} */
export const java = {
  name: 'Java',
  prose: PROSE,
  readsInput: (code) => MAIN.test(code) && READS.test(code),
  functions: typedFunctions,
  bits: ({ type = '' }) => BITS[type],
  check,
  async build(source, target) {
    await check(source);
    const { program } = await findTool('Java', ['java'], ['-version']);
    const command = [program, '-Xss256m', '-XX:+UseSerialGC', '-cp', source.folder];
    /** @param {string[]} owners */
    const classOf = (owners) =>
      (isCompact(source.code) ? [COMPACT_CLASS, ...owners] : owners).join('$');
    if (target) {
      const { owners, name, type = '' } = target;
      return { command: [...command, 'DivisorGameDriver', classOf(owners), name, type] };
    }
    const main = scopesOf(source.code).find(({ text }) => MAIN.test(text));
    return { command: [...command, classOf(main?.owners ?? ['Main'])] };
  },
};

/** @param {import('./source.js').Source} source */
async function check({ file, text, code, folder }) {
  const { program } = await findTool('a JDK', ['javac'], ['-version']);
  for (const { 0: words, index } of code.matchAll(UNWANTED)) {
    text = text.slice(0, index) + words.replace(/./g, ' ') + text.slice(index + words.length);
  }
  // Java names files in the locale's encoding, and a class may be called Lösung.
  if (process.platform === 'linux') process.env.LC_ALL = 'C.UTF-8';
  // Stack traces show this name.
  const name = isCompact(code) ? COMPACT_CLASS : parse(file).name.replace(/[^ -~]/g, '_');
  const copy = join(folder, `${name}.java`);
  writeFileSync(copy, IMPORTS + text);
  const paths = ['-sourcepath', driver(''), '-cp', folder, '-d', folder];
  const options = ['-encoding', 'UTF-8', '-nowarn', ...paths];
  await compile([program, ...options, copy, driver('DivisorGameDriver.java')], (message) =>
    message
      .replaceAll(copy, () => file)
      .replaceAll(IMPORTS, '')
      .replaceAll(`\n${' '.repeat(IMPORTS.length)}`, '\n'),
  );
}
