// Makes a command out of a source file, as a judge does: see docs/solutions.md.
import { writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { checkAnswers, parseNumber } from '../../web/solver/index.js';
import { JUDGES } from '../../web/solver/judges.js';
import { wordsOf } from '../../web/solver/options.js';
import { withJudge } from '../io/arguments.js';
import { readText, scratchFolder } from '../io/files.js';
import { runProgram, withCount } from '../io/program.js';
import { UsageError, warn } from '../io/terminal.js';
import { c, cpp } from './c.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { python } from './python.js';
import { candidatesAmong, JUDGE_OF, whyNoChoice } from './target.js';

export { CompileError } from './tools.js';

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
 * @typedef {object} Source
 * @property {string} file
 * @property {string} path The file, or a copy of the part of it that is submitted.
 * @property {string} text
 * @property {string} code The text, with spaces in place of comments and strings.
 * @property {string} folder Where to build.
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
 * @property {string[]} [notes] What to say before the test.
 * @property {string} [caveat] What to add if the test fails.
 * @property {(run: Run) => import('../io/verdict.js').Verdict | undefined} [explain] Reads a crash.
 * @property {(run: Run) => Promise<string[] | undefined>} [rebuildAfter] Gives a command with no
 *   checks of ours, if those may have spoilt the run.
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
/** The comments with which an editor's plug-in marks the lines that it submits. */
const MARKER = /^\s*[/#].*(?:@lc code=(?:start|begin|end)|leetcode submit region (?:begin|end))/;

/**
 * Whether this is a source file to build, and not a command to run.
 * @param {string} operand
 */
export const isSolutionFile = (operand) => Boolean(languageOf(operand));

/** @param {string} file @returns {Promise<Source>} */
async function readSource(file) {
  const whole = await readText(file);
  const lines = whole.split('\n');
  const marked = lines.map((line) => MARKER.test(line));
  const [first, last] = [marked.indexOf(true), marked.lastIndexOf(true)];
  // Lines outside the markers become empty, so that the others keep their numbers.
  const text = lines
    .map((line, at) => (first === last || (at > first && at < last) ? line : ''))
    .join('\n');
  const code = text.replace(languageOf(file).prose, (prose) => prose.replace(/./g, ' '));
  const folder = scratchFolder();
  const path = text === whole ? file : join(folder, basename(file));
  if (path !== file) writeFileSync(path, text);
  return { file, path, text, code, folder };
}

/**
 * Builds the file. Also gives the options, with those of the judge that the file implies.
 * @param {string} file
 * @param {Options} options
 * @returns {Promise<[Solution, Options]>}
 */
export async function buildSolution(file, options) {
  const [language, source] = [languageOf(file), await readSource(file)];
  const { functionName, onePerRun, judge } = options;
  const functions = language.functions(source.code);
  const candidates = candidatesAmong(functions, functionName);
  const [target] = candidates;
  const implied = judge ? undefined : JUDGE_OF.get(target?.name);
  const settled = implied ? withJudge(options, implied) : options;
  /** @param {string} what @param {string} [part] */
  const announce = (what, part = '') => {
    warn(`Testing ${what}, in ${language.name}.`);
    if (implied) warn(`Assuming ${JUDGES[implied].name}${part}. For another judge, pass --judge.`);
    else if (!judge) warn('No judge is assumed. To name one, pass --judge.');
  };

  if (functionName === undefined && (onePerRun || language.readsInput(source.code))) {
    const built = await language.build(source, undefined, judge);
    if (!implied || onePerRun || (await answersEachCase(built, options))) {
      announce('a whole program', "'s limits");
      return [
        { ...built, answersOf: String },
        { ...settled, format: options.format },
      ];
    }
    warn('The main part does not answer T cases, and is left out. To test it, pass --judge.');
  }
  if (candidates.length !== 1) {
    // A missing bracket can hide a function, and the compiler says it better.
    await language.check(source);
    throw new UsageError(whyNoChoice(functions, candidates, functionName), file);
  }
  const { name, owners, type } = target;
  const largest = parseNumber(settled.max ?? '1e9');
  const bits = language.bits(target, source.code);
  if (bits && largest >> BigInt(bits) > 0n) {
    const holds = `holds N only up to ${2n ** BigInt(bits) - 1n}, and the test goes up to ${largest}`;
    throw new UsageError(`The parameter of ${name} (${type}) ${holds}. Lower --max.`, file);
  }
  announce(
    owners.length ? `the method ${name} of class ${owners.join('.')}` : `the function ${name}`,
  );
  const built = await language.build(source, target, settled.judge);
  const answersOf = (/** @type {string} */ output) => returnedValues(output, settled);
  return [{ ...built, functionName: name, answersOf }, settled];
}

/**
 * Whether a main part answers two cases. One that only tries out an N takes T for that N. Its
 * prompts may pass for answers, but they are no more for four cases.
 * @param {Built} built
 * @param {Options} options
 */
async function answersEachCase({ command }, { format, seconds = 2 }) {
  const answersTo = async (/** @type {number[]} */ ...cases) => {
    const input = withCount(cases);
    const { output } = await runProgram(command, input, seconds);
    return checkAnswers(input, output, { format }).hint ?? { given: cases.length };
  };
  const two = await answersTo(3, 4);
  // Answers that run together are a whole program's slip.
  if ('code' in two && two.code === 'too-few' && two.text) return true;
  return two.given >= 2 && (await answersTo(3, 4, 3, 4)).given > two.given;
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
