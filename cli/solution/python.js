// Python. The driver reads the student's own file, so tracebacks name it.
import { resolve } from 'node:path';
import { compile, driver, findTool } from './tools.js';

const NAMES = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'];
const FLAGS = ['-B', '-X', 'utf8'];
const PYTHON_2 = /\b(?:xrange|raw_input)\b|^[ \t]*print +(?![ (=])/m;
const CAVEAT = 'It looks like Python 2, but ran under Python 3.';

/** @type {import('./index.js').Language} */
export const python = {
  name: 'Python',
  prose: /#.*|("""|''')[\s\S]*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2/g,
  readsInput: (code) =>
    /\b(?:raw_)?input\s*\(|\bstdin\b(?<!\bimport [\w, ]*)|\b(?:open|read)\s*\(\s*0/.test(code),
  functions,
  bits: () => undefined,
  check,
  async build(source, target) {
    const interpreter = await check(source);
    const file = resolve(source.path);
    const args = target ? [driver('driver.py'), file, ...target.owners, target.name] : [file];
    return { command: [...interpreter, ...args], caveat: PYTHON_2.test(source.code) ? CAVEAT : '' };
  },
};

/** @param {import('./source.js').Source} source */
async function check({ path, code }) {
  // Its own path spares each run the time of a launcher, such as pyenv's.
  const ask = [...FLAGS, '-I', '-c', 'import sys; print(sys.executable)'];
  const { printed } = await findTool('Python 3', NAMES, ask);
  const command = [printed.trim().split('\n').at(-1) ?? '', ...FLAGS];
  const caveat = PYTHON_2.test(code) ? `\n${CAVEAT}` : '';
  await compile([...command, driver('driver.py'), path], (message) => message.trimEnd() + caveat);
  return command;
}

/** @param {string} code */
function functions(code) {
  const heads =
    /^([ \t]*)(?:(class|def)\s+([\p{L}\w]+)(?:\s*\(([^)]*)\))?|(\w+)\s*=\s*lambda\b([^:]*):|\S)/gmu;
  /** @type {{ indent: number, kind: string, name: string }[]} */
  let open = [];
  return [...code.matchAll(heads)].flatMap((head) => {
    const [, { length: indent }, kind, name = head[5], parameters = head[6] ?? ''] = head;
    const round = open.filter((outer) => outer.indent < indent);
    open = kind ? [...round, { indent, kind, name }] : round;
    if (!name || kind === 'class' || name.startsWith('__')) return [];
    if (round.some((outer) => outer.kind === 'def')) return [];
    const listed = parameters
      .replace(/\[[^\]]*\]/g, '')
      .split(',')
      .filter((parameter) => !/^\s*(?:[*/]|$)/.test(parameter));
    // A method's first parameter is its object, under any name. A static method has none.
    const required = listed.filter((parameter) => !parameter.includes('='));
    const hasObject =
      /^\s*(?:self|cls)\b/.test(listed[0]) || (round.length > 0 && required.length === 2);
    const [first, ...others] = listed.slice(hasObject ? 1 : 0);
    if (!first || !others.every((other) => other.includes('='))) return [];
    return [{ name, owners: round.map((outer) => outer.name), isPrivate: name.startsWith('_') }];
  });
}
