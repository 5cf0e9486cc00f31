// Which parts of a solution are tested, and for which judge. docs/solutions.md has the rules.
import { checkAnswers } from '../web/solver/index.js';
import { JUDGES } from '../web/solver/judges.js';
import { wordsOf } from '../web/solver/options.js';
import { withJudge } from './io/arguments.js';
import { withCount, wordsIn } from './io/program.js';
import { UsageError } from './io/terminal.js';
import { buildFunction, buildProgram } from './solution/index.js';
import { candidatesAmong, judgeOf, whyNoChoice } from './solution/target.js';
import { CompileError } from './solution/tools.js';
import { firstLimit, runFairly } from './trial.js';

/** @import { Judge, Options } from './io/arguments.js' */
/** @import { Language, Solution, Target } from './solution/index.js' */
/** @import { Source } from './solution/source.js' */
/**
 * A function or a whole program, built and ready to test.
 * @typedef {Solution & Plan} Part
 *
 * @typedef {object} Plan
 * @property {Options} options With its judge's values for those that were not given.
 * @property {string} title What it is, and for which judge.
 * @property {string[]} notes What to say before the test.
 * @property {boolean} isGuess Whether neither an option nor a function's name set its largest N.
 */

/** The judges that a whole program's two words tell apart. @type {Judge[]} */
const KNOWN_BY_WORDS = ['win-or-lose', 'codechef', 'ninja-fight'];
const NO_JUDGE = 'No judge is assumed. To name one, pass --judge.';
const MAIN_LEFT_OUT =
  'The main part does not answer T cases, and is left out. To test it, pass --judge.';

/** @param {string} what */
const assuming = (what) => `Assuming ${what}. For another judge, pass --judge.`;

/**
 * @param {string[]} command
 * @param {Options} options
 */
export const partOfCommand = (command, options) =>
  programPart({ command, answersOf: String }, options, []);

/**
 * @param {Language} language
 * @param {Source} source
 * @param {Options} options
 * @returns {Promise<Part[]>}
 */
export async function partsOfFile(language, source, options) {
  const functions = language.functions(source.code);
  const candidates = candidatesAmong(functions, options.functionName);
  const [target] = candidates;
  const named = target && judgeOf(target.name);
  const hasProgram =
    !options.functionName && (options.onePerRun || language.readsInput(source.code));

  if (!hasProgram) {
    if (candidates.length === 1) return [await functionPart(language, source, target, options)];
    // A missing bracket can hide a function, and the compiler says it better.
    await language.check(source);
    throw new UsageError(whyNoChoice(functions, candidates, options.functionName), source.file);
  }

  const program = await buildProgram(language, source, options);
  const notes = [`Testing the whole program, in ${language.name}.`, ...(program.warnings ?? [])];
  const whole = () => programPart(program, options, notes, named);
  const isVoid = /\bvoid$/.test(target?.prefix ?? '');
  if (!named || isVoid || options.onePerRun || options.judge) return [await whole()];

  const hasMain = await isMeantForJudge(program, options);
  const own = await functionPart(language, source, target, options).catch((error) => {
    // A name of a whole program may clash with those that a judge provides for a function.
    if (!hasMain || !(error instanceof CompileError)) throw error;
  });
  if (!own || (await returnsNothing(own, options))) return [await whole()];
  if (hasMain) return [own, await whole()];
  const title = `${own.title}, without the main part`;
  return [{ ...own, title, notes: [MAIN_LEFT_OUT, ...own.notes] }];
}

/**
 * @param {Language} language
 * @param {Source} source
 * @param {Target} target
 * @param {Options} given
 * @returns {Promise<Part>}
 */
async function functionPart(language, source, target, given) {
  const { name, owners } = target;
  const judge = given.judge ?? judgeOf(name);
  const options = judge ? withJudge(given, judge) : given;
  const solution = await buildFunction(language, source, target, options);

  const what = owners.length ? `method ${name} of class ${owners.join('.')}` : `function ${name}`;
  const notes = [`Testing the ${what}, in ${language.name}.`];
  if (!given.judge) notes.push(judge ? assuming(JUDGES[judge].name) : NO_JUDGE);
  return {
    ...solution,
    options,
    title: `the function ${name}, ${forJudge(judge)}`,
    notes: [...notes, ...(solution.warnings ?? [])],
    isGuess: !options.max,
  };
}

/**
 * @param {Solution} program
 * @param {Options} given
 * @param {string[]} notes
 * @param {Judge} [named] The judge whose function it has.
 * @returns {Promise<Part>}
 */
async function programPart(program, given, notes, named) {
  /** @type {Part} */
  const part = {
    ...program,
    options: given,
    title: `the whole program, ${forJudge(given.judge)}`,
    notes,
    isGuess: !given.max,
  };
  if (given.judge) return part;

  const judge = given.onePerRun ? undefined : await judgeByWords(program, given);
  if (judge) {
    return {
      ...part,
      options: withJudge(given, judge),
      title: `the whole program, ${forJudge(judge)}`,
      notes: [...notes, assuming(`${JUDGES[judge].name}, by the words that the program prints`)],
    };
  }
  if (!named) return { ...part, notes: [...notes, NO_JUDGE] };
  const limits = `${JUDGES[named].name}'s limits`;
  return {
    ...part,
    options: { ...withJudge(given, named), format: given.format },
    title: `${part.title}, within ${limits}`,
    notes: [...notes, assuming(limits)],
    isGuess: false,
  };
}

/** @param {Judge} [judge] */
const forJudge = (judge) => `for ${judge ? JUDGES[judge].name : 'no known judge'}`;

/**
 * @param {Solution} solution
 * @param {number[]} cases
 * @param {Options} options
 */
async function probe(solution, cases, options) {
  const input = withCount(cases);
  const { output, status } = await runFairly(solution, input, firstLimit(options));
  const answers = solution.answersOf(output);
  const { hint } = checkAnswers(input, answers, { format: options.format });
  return { answers, hint, given: hint?.given ?? cases.length, failed: status !== 0 };
}

/** The judge to which every word of an output belongs. @param {string[]} words */
const judgeWith = (words) =>
  KNOWN_BY_WORDS.find((judge) =>
    words.every((word) => Object.values(wordsOf(JUDGES[judge].format)).includes(word)),
  );

/** @param {Solution} program @param {Options} options */
async function judgeByWords(program, options) {
  const words = wordsIn((await probe(program, [1, 2], options)).answers);
  return words.length === 2 && words[0] !== words[1] ? judgeWith(words) : undefined;
}

/**
 * Whether the function returns nothing. Python and JavaScript declare no return type, so it is
 * called to find out.
 * @param {Solution} own
 * @param {Options} options
 */
async function returnsNothing(own, options) {
  return /^(?:(?:None|undefined)\n)+$/.test((await probe(own, [1, 2], options)).answers);
}

/**
 * Whether a main part sets out to answer T cases, rightly or not. The other kind only lets its
 * author try the function out: it takes T for an N, or answers every line that it is given.
 * @param {Solution} program
 * @param {Options} options
 */
async function isMeantForJudge(program, options) {
  const two = await probe(program, [3, 4], options);
  const answersNothing = two.failed && !two.answers;
  const runsTogether = two.hint?.code === 'too-few' && two.hint.text;
  if (answersNothing || runsTogether) return true;

  const four = await probe(program, [4, 3, 4, 3], options);
  if (four.given <= two.given) return false;
  if (judgeWith(wordsIn(four.answers))) return true;
  // Some print the answers from 1 to T, whatever the cases are.
  const swapped = await probe(program, [4, 3], options);
  return swapped.answers !== two.answers && two.hint?.code !== 'answered-count';
}
