// Which parts of a solution are tested, and for which judge. docs/solutions.md has the rules.
import { checkAnswers } from '../web/solver/index.js';
import { JUDGES } from '../web/solver/judges.js';
import { wordsOf } from '../web/solver/options.js';
import { withJudge } from './io/arguments.js';
import { withCount } from './io/program.js';
import { UsageError } from './io/terminal.js';
import { buildFunction, buildProgram } from './solution/index.js';
import { candidatesAmong, judgeOf, whyNoChoice } from './solution/target.js';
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

  const own = await functionPart(language, source, target, options);
  if (await returnsNothing(own, options)) return [await whole()];
  if (await answersEachCase(program, options)) return [own, await whole()];
  return [{ ...own, notes: [MAIN_LEFT_OUT, ...own.notes] }];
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
async function answersTo(solution, cases, options) {
  const { output } = await runFairly(solution, withCount(cases), firstLimit(options));
  return solution.answersOf(output);
}

/** @param {Solution} program @param {Options} options */
async function judgeByWords(program, options) {
  const words = (await answersTo(program, [1, 2], options)).trim().split(/\s+/);
  return KNOWN_BY_WORDS.find((judge) => {
    const { wins, loses } = wordsOf(JUDGES[judge].format);
    return words.length === 2 && words.includes(wins) && words.includes(loses);
  });
}

/** In Python and JavaScript, only a call tells. @param {Solution} own @param {Options} options */
async function returnsNothing(own, options) {
  return /^(?:(?:None|undefined)\n)+$/.test(await answersTo(own, [1, 2], options));
}

/**
 * Whether a main part answers two cases. One that only tries out an N takes T for that N. Its
 * prompts may pass for answers, but they are no more for four cases.
 * @param {Solution} program
 * @param {Options} options
 */
async function answersEachCase(program, options) {
  /** @param {number[]} cases */
  const hintFor = async (cases) => {
    const answers = await answersTo(program, cases, options);
    return checkAnswers(withCount(cases), answers, { format: options.format }).hint;
  };
  const two = await hintFor([3, 4]);
  // Answers that run together are a whole program's slip.
  if (two?.code === 'too-few' && two.text) return true;
  const givenForTwo = two?.given ?? 2;
  if (givenForTwo < 2) return false;
  const givenForFour = (await hintFor([3, 4, 3, 4]))?.given ?? 4;
  return givenForFour > givenForTwo;
}
