// One run of the program on some cases, judged.
import { checkAnswers } from '../web/solver/index.js';
import { runProgram, withCount, wordsIn } from './io/program.js';
import { verdictOnAnswers, verdictOnEnding } from './io/verdict.js';

/** @import { Part } from './parts.js' */
/**
 * A part, and what its test has found out so far.
 * @typedef {Part & Findings} Subject
 *
 * @typedef {object} Findings
 * @property {number} seconds The limit of each run.
 * @property {Set<bigint>} answered The N within the sweep's range that were answered rightly.
 * @property {Map<string, bigint>} words Each word of the accepted runs, and an N that it answers.
 */

/** @typedef {ReturnType<typeof judgeRun>} Trial */

export const JUDGE_SECONDS = 1;
export const MOST_START_UP_SECONDS = 1;
export const LAST_SWEPT = 1000;

/** The limit of a run until the start-up is timed. @param {Part['options']} options */
export const firstLimit = ({ seconds }) => seconds ?? JUDGE_SECONDS + MOST_START_UP_SECONDS;

/** @param {Part} part @returns {Subject} */
export const subjectOf = (part) => ({
  ...part,
  seconds: firstLimit(part.options),
  answered: new Set(),
  words: new Map(),
});

/** Whether its input is one N, with no T. @param {Part} part */
export const readsOneN = ({ options, functionName }) => options.onePerRun && !functionName;

/** @param {bigint[]} cases */
export const distinct = (cases) => [...new Set(BigUint64Array.from(cases).sort())];

/** @param {Trial} trial */
export const isStall = ({ run }) => run.stopped === 'time';

/**
 * Runs a solution so that neither our sanitizer nor a busy moment of the machine counts against it.
 * @param {import('./solution/index.js').Solution} solution
 * @param {string} input
 * @param {number} limit In seconds.
 * @param {import('./io/program.js').Run} [first] A run that has been made already.
 */
export async function runFairly(solution, input, limit, first) {
  let run = first ?? (await runProgram(solution.command, input, limit));
  const plain = solution.withoutChecksAfter?.(run);
  if (plain) run = await runProgram(plain, input, limit);
  if (run.stopped === 'time') run = await runProgram(plain ?? solution.command, input, limit);
  return run;
}

/** @param {Subject} subject @param {bigint[]} cases */
const inputOf = (subject, cases) => (readsOneN(subject) ? `${cases[0]}\n` : withCount(cases));

/**
 * Its `fault` names the way in which it failed, and is `undefined` if it was accepted.
 * @param {Subject} subject
 * @param {bigint[]} cases
 */
export async function runTrial(subject, cases) {
  const run = await runFairly(subject, inputOf(subject, cases), subject.seconds);
  return judgeRun(subject, cases, run);
}

/**
 * Like `runTrial`, but a stall gets no second try. That suits a search, where it is no verdict yet.
 * @param {Subject} subject
 * @param {bigint[]} cases
 */
export async function tryOnce(subject, cases) {
  const input = inputOf(subject, cases);
  let run = await runProgram(subject.command, input, subject.seconds);
  if (run.stopped !== 'time') run = await runFairly(subject, input, subject.seconds, run);
  return judgeRun(subject, cases, run);
}

/**
 * If a wrong answer came before a crash or a stall, gives a run that ends with that answer.
 * @param {Subject} subject
 * @param {Trial} trial
 */
export async function wrongAnswerFirst(subject, trial) {
  const wrong = trial.check.firstWrong;
  if (!trial.ending || !wrong?.got) return trial;
  const early = await tryOnce(subject, trial.cases.slice(0, wrong.index + 1));
  return early.fault && !early.ending ? early : trial;
}

/**
 * @param {Subject} subject
 * @param {bigint[]} cases
 * @param {import('./io/program.js').Run} run
 */
function judgeRun(subject, cases, run) {
  const { format } = subject.options;
  const ending = subject.explain?.(run) ?? verdictOnEnding(run, subject.seconds);
  // A bad ending can cut the last line short.
  const lines = ending ? run.output.slice(0, run.output.lastIndexOf('\n') + 1) : run.output;
  const answers = subject.answersOf(lines);
  let check = checkAnswers(withCount(cases), answers, { format });
  if (check.accepted && !format) check = checkWithEarlierWords(subject, cases, answers);
  for (const n of cases.slice(0, check.firstWrong?.index)) {
    if (n <= LAST_SWEPT) subject.answered.add(n);
  }
  const verdict = ending ?? verdictOnAnswers(check, cases.length);
  const fault = ending?.name ?? faultOf(check, cases.length);
  const input = inputOf(subject, cases);
  return { cases, input, run, answers, check, ending, verdict, fault };
}

/**
 * With no format, any one pair of words will do, but it must be the same pair in every run.
 * @param {Subject} subject
 * @param {bigint[]} cases
 * @param {string} answers Right ones, with nothing else among them.
 */
function checkWithEarlierWords(subject, cases, answers) {
  const words = new Map(subject.words);
  for (const [at, word] of wordsIn(answers).entries()) words.set(word, cases[at]);
  const check = checkAnswers(withCount([...words.values()]), [...words.keys()].join('\n'));
  if (check.accepted) subject.words = words;
  return check;
}

/** @param {import('../web/solver/index.js').Check} check @param {number} count */
function faultOf({ accepted, ok, wrong, hint }, count) {
  if (accepted) return undefined;
  if (!ok && hint && hint.given !== count) return hint.given < count ? 'too few' : 'too many';
  return wrong ? 'wrong' : 'misprinted';
}
