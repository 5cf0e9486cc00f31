// Finds the functions in a language with braces. It reads outlines only: the compiler has the last word.

/** Comments, text blocks, strings and characters. The `'` in `1'000` starts nothing. */
export const PROSE =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*'/g;

const CLASS = /\b(?:class|struct|interface|enum)\s+([\p{L}\w$]+)[^;(){}]*$/u;
const FUNCTION =
  /(?<![\w:])(?:(\w+)::)?(\w+)\s*\(([^(){};]*)\)\s*(?:const\b|noexcept\b|override\b|throws[\w\s,.]+|->[\w\s:]+|\s)*\{/g;
const NUMBER =
  /\b(?:int|long|short|signed|unsigned|byte|double|auto|u?ll|lli|[iu]\d+|\w+_t|Integer|Long|BigInteger)\b/;

/**
 * The top level and the body of each class, each with `{}` in place of the blocks within it.
 * @param {string} code
 */
export function scopesOf(code) {
  const scopes = [{ owners: /** @type {string[]} */ ([]), text: '' }];
  /** @type {(typeof scopes[0] | undefined)[]} Undefined for a block that is no class. */
  const open = [scopes[0]];
  for (const token of code.split(/([{}])/)) {
    if (token === '}' && open.length > 1) open.pop();
    const scope = open.at(-1);
    if (token === '{') {
      const name = scope?.text.match(CLASS)?.[1];
      const inner = scope && name ? { owners: [...scope.owners, name], text: '' } : undefined;
      if (inner) scopes.push(inner);
      open.push(inner);
    }
    if (scope) scope.text += token;
  }
  return scopes;
}

/**
 * The functions of one number in C, C++ or Java.
 * @param {string} code
 * @returns {import('./index.js').Target[]}
 */
export function typedFunctions(code) {
  const aliases = [...code.matchAll(/(?:#\s*define|using)\s+(\w+)(.*)|typedef(.*?)(\w+)\s*;/g)]
    .filter((alias) => NUMBER.test(alias[2] ?? alias[3]) && !/[<[]/.test(alias[0]))
    .map((alias) => alias[1] ?? alias[4]);
  return scopesOf(code.replace(/^[ \t]*#(?:.*\\\r?\n)*.*/gm, '')).flatMap(({ owners, text }) =>
    [...text.matchAll(FUNCTION)].flatMap(({ 1: owner, 2: name, 3: parameters, index }) => {
      const [first, ...others] = parameters.split(',');
      const words = first
        .replace(/=.*|\b(const|final)\b|&/gs, ' ')
        .trim()
        .split(/\s+/);
      const type = words.slice(0, words.length > 1 ? -1 : 1).join(' ');
      const isNumber = (NUMBER.test(type) || aliases.includes(type)) && !/[*[<]/.test(first);
      const before = text.slice(0, index);
      const prefix =
        before
          .split(/[;}]|\w:(?!:)/)
          .at(-1)
          ?.trim() ?? '';
      // A constructor has no return type, and its initialisers follow a colon or a comma.
      // A record's head looks like a function's.
      const isMethod =
        name !== 'main' && !/(?:^|[:,]|\b(?:public|private|explicit|record))$/.test(prefix);
      if (!isNumber || !isMethod || !others.every((other) => other.includes('='))) return [];
      const access = before.match(/\b(public|private)\s*:/g)?.at(-1) ?? '';
      const isPrivate = /\bprivate\b/.test(`${access} ${prefix}`);
      return [{ name, owners: owner ? [...owners, owner] : owners, type, prefix, isPrivate }];
    }),
  );
}
