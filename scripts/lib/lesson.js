// Writes the lesson's programs and judges into its HTML, so that the page shows what is tested.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import highlighter from 'highlight.js';
import { JUDGES } from '../../web/solver/judges.js';
import { wordsOf } from '../../web/solver/options.js';
import { root } from './run.js';

/** @type {{ id: string, name: string, file: (program: string) => string }[]} */
const LANGUAGES = [
  { id: 'cpp', name: 'C++', file: (program) => `${program}.cpp` },
  {
    id: 'java',
    name: 'Java',
    file: (program) => `${program[0].toUpperCase()}${program.slice(1)}.java`,
  },
  { id: 'python', name: 'Python', file: (program) => `${program}.py` },
];

/** @param {string} id A language's. @param {string} caption @param {string} code As HTML. */
const listing = (id, caption, code) => `<figure class="program" data-language="${id}">
  <figcaption><span>${caption}</span></figcaption><pre><code>${code}</code></pre></figure>`;

/** @param {string} program @param {string} caption Its cost may follow a semicolon. */
function figures(program, caption) {
  const [title, cost] = caption.split('; ');
  return LANGUAGES.map(({ id, name, file }) => {
    const source = readFileSync(join(root, 'web/listings', file(program)), 'utf8');
    const note = source.includes('public class Main') ? '. Save it as <code>Main.java</code>' : '';
    return listing(
      id,
      `${title}, in ${name}${note}${cost ? `<small>${cost}</small>` : ''}`,
      highlighter.highlight(source, { language: id }).value,
    );
  });
}

const commands = LANGUAGES.map(({ id, file }) =>
  listing(id, 'In the project’s folder', `node cli/divisor-game.js test ${file('solution')}`),
);

/** @param {string} group */
function chooser(group) {
  const choices = LANGUAGES.map(
    ({ id, name }, index) =>
      `<label><input type="radio" name="${group}" value="${id}"${index ? '' : ' checked'}>${name}</label>`,
  );
  return `<fieldset class="languages" hidden><legend class="unseen">Language</legend>${choices.join('')}</fieldset>`;
}

function judgeRows() {
  return Object.entries(JUDGES).map(([id, { name, max, format }]) => {
    const { wins, loses } = wordsOf(format);
    const limit = String(max).replace(/^1(0{4,})$/, (_, zeros) => `10<sup>${zeros.length}</sup>`);
    return `<tr><th scope="row">${name} <code>${id}</code></th><td>${limit}</td>
      <td><code>${wins}</code></td><td><code>${loses}</code></td></tr>`;
  });
}

/** @type {import('esbuild').Plugin} docs/development.md lists the comments that it replaces. */
export const completeLesson = {
  name: 'complete-lesson',
  setup: (bundler) =>
    bundler.onLoad({ filter: /lesson\.html$/ }, ({ path }) => ({
      loader: 'copy',
      contents: readFileSync(path, 'utf8')
        .replace(/<!-- program (\w+): (.+?) -->/g, (_, name, text) => figures(name, text).join(''))
        .replace(/<!-- languages (\S+) -->/g, (_, group) => chooser(group))
        .replace('<!-- command -->', commands.join(''))
        .replace('<!-- judges -->', () => judgeRows().join('')),
    })),
};
