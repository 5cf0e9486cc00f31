// Makes a command out of a source file, as a judge does: see docs/solutions.md.
import { extname } from 'node:path';
import { parseNumber } from '../../web/solver/index.js';
import { wordsOf } from '../../web/solver/options.js';
import { UsageError } from '../io/terminal.js';
import { c, cpp } from './c.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { python } from './python.js';
import { readSource } from './source.js';

/** @import { Source } from './source.js' */
/** @import { Options } from '../io/arguments.js' */
/** @import { Run } from '../io/program.js' */
/**
 * @typedef {object} Target A function that can be called with one number.
 * @property {string} name
 * @property {string[]} owners The classes round it, outermost first.
 * @property {string} [type] Of its parameter.
 * @property {string} [prefix] What stands before its name, such as `static bool`.
 * @property {string} [path] In JavaScript, the expression that reaches it.
 * @property {boolean} [isPrivate]
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {RegExp} prose Its comments and strings.
 * @property {(code: string) => boolean} readsInput
 * @property {(code: string) => Target[]} functions
 * @property {(target: Target, code: string) => number | undefined} bits N must be below 2 to this.
 * @property {(source: Source) => Promise<unknown>} check Throws if it does not compile.
 * @property {(source: Source, target?: Target, judge?: string) => Promise<Built>} build
 *
 * @typedef {object} Built
 * @property {string[]} command
 * @property {string[]} [warnings] What to say before the test.
 * @property {string} [caveat] A fault in the source, to name if the test fails.
 * @property {(run: Run) => import('../io/verdict.js').Verdict | undefined} [explain] Reads a crash.
 * @property {(run: Run) => string[] | undefined} [withoutChecksAfter] Gives a command with
 *   no checks of ours, if those may have spoilt the run.
 *
 * @typedef {Built & { functionName?: string, answersOf: (output: string) => string }} Solution
 */

/** @type {Record<string, Language>} */
const LANGUAGES = {
  '.c': c,
  '.cpp': cpp,
  '.cc': cpp,
  '.java': java,
  '.py': python,
  '.js': javascript,
};
const languageOf = (/** @type {string} */ file) => LANGUAGES[extname(file).toLowerCase()];
export const ENDINGS = Object.keys(LANGUAGES);

/**
 * Whether this is a source file to build, and not a command to run.
 * @param {string} operand
 */
export const isSolutionFile = (operand) => Boolean(languageOf(operand));

/** @param {string} file */
export async function readSolution(file) {
  const language = languageOf(file);
  return { language, source: await readSource(file, language.prose) };
}

/**
 * @param {Language} language
 * @param {Source} source
 * @param {Options} options
 * @returns {Promise<Solution>}
 */
export async function buildProgram(language, source, { judge }) {
  return { ...(await language.build(source, undefined, judge)), answersOf: String };
}

/**
 * @param {Language} language
 * @param {Source} source
 * @param {Target} target
 * @param {Options} options
 * @returns {Promise<Solution>}
 */
export async function buildFunction(language, source, target, options) {
  const { name, type } = target;
  const largest = parseNumber(options.max ?? '1e9');
  const bits = language.bits(target, source.code);
  if (bits && largest >> BigInt(bits) > 0n) {
    const holds = `The parameter of ${name} (${type}) holds N only up to ${2n ** BigInt(bits) - 1n}`;
    throw new UsageError(`${holds}, and the test goes up to ${largest}. Lower --max.`, source.file);
  }
  return {
    ...(await language.build(source, target, options.judge)),
    functionName: name,
    answersOf: (output) => returnedValues(output, options),
  };
}

/**
 * A driver prints `[["text]]` for a returned string, and `[[=value]]` for anything else.
 * @param {string} output
 * @param {Options} options
 */
function returnedValues(output, { format, judge }) {
  const words = format && wordsOf(format);
  const ofWords = words && !/^-?\d+$/.test(words.wins);
  const answers = [...output.matchAll(/\[\[(["=])(.*?)\]\]\r?\n/gs)].map(([, kind, text]) => {
    // LeetCode wants a boolean, and no string.
    if (kind === '"' && judge === 'leetcode' && /^(true|false)$/.test(text))
      return `string_${text}`;
    if (kind === '"') return /^\S+$/.test(text) ? text : JSON.stringify(text);
    if (ofWords && /^(true|1)$/i.test(text)) return words.wins;
    if (ofWords && /^(false|0)$/i.test(text)) return words.loses;
    return text.replace(/\s+/g, ' ');
  });
  return answers.map((answer) => `${answer}\n`).join('');
}
