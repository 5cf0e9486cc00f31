// What `test` says of a failed run: the verdict, the input that shows it, and the likely cause.
import { sep } from 'node:path';
import { exhibit, rows } from './exhibit.js';
import { scratchFolder } from './io/files.js';
import { warn } from './io/terminal.js';
import { printVerdict } from './io/verdict.js';
import { shrink } from './shrink.js';
import { readsOneN } from './trial.js';

/** @import { Trial, Subject } from './trial.js' */
/** @import { Mistake } from '../web/solver/mistake.js' */

const SHOWN_ERROR_CHARACTERS = 2000;
const ONLY_STATUS = 'The answers are right, but a judge also wants the exit status 0.';

/**
 * @param {Subject} subject
 * @param {Trial & { mistake?: Mistake | null }} failure
 * @param {string} [advice] What to say if no cause is likely.
 */
export async function reportFailure(subject, failure, advice) {
  const short = await shrink(subject, failure);
  const verdict = { ...(short.ending ?? failure.verdict) };
  if (!short.ending && isUnfounded(subject, failure, short)) verdict.hint = undefined;

  const lines = await exhibit(subject, short, failure.answers);
  if (failure.mistake && short.cases.length === 1) lines.push(rows(failure.mistake));
  const cause = likelyCause(subject, failure, short) ?? advice;
  if (cause) lines.push(cause);
  return report(subject, { ...short, verdict }, lines);
}

/**
 * @param {Subject} subject
 * @param {Trial} shown
 * @param {string[]} lines
 */
export function report({ title, explain, caveat }, { run, check, verdict }, lines) {
  const named = run.errors.replaceAll(scratchFolder() + sep, '');
  const errors = named.slice(-SHOWN_ERROR_CHARACTERS).trimEnd();
  if (errors && !explain?.(run)) warn(`The program's standard error ends:\n${errors}`);

  const { name, summary } = verdict;
  const sentence = summary[0].toUpperCase() + summary.slice(1);
  // For a crash or a stall, a fault that was seen in the source says more than the usual causes.
  const hint = caveat && run.status !== 0 ? undefined : verdict.hint;
  const details = [sentence, ...lines];
  if (hint) details.push(hint);
  else if (check.accepted && run.status) details.push(ONLY_STATUS);
  if (caveat) details.push(caveat);
  printVerdict({ name, summary: `${title}.` }, details.join('\n'));
  return false;
}

/**
 * Whether the checker's hint guesses at a cause that the runs have ruled out.
 * @param {Subject} subject
 * @param {Trial} failure
 * @param {Trial} short
 */
function isUnfounded(subject, failure, short) {
  switch (failure.check.hint?.code) {
    case 'answered-count':
      return readsOneN(subject);
    case 'from-size':
      return short.cases.length > 1;
    case 'unknown-words':
      return Boolean(subject.functionName);
    default:
      return false;
  }
}

/** @param {Subject} subject @param {Trial} failure @param {Trial} short */
function likelyCause({ functionName, words }, { fault, check: { hint, firstWrong } }, short) {
  if (functionName && hint?.code === 'unknown-words') {
    return hint.text?.startsWith('string_')
      ? 'Return the boolean itself: “true” in quotes is a string.'
      : 'Every path must end in a return of the answer itself.';
  }
  if (fault === 'wrong' && short.cases.length > 1) {
    return 'The fault needs an earlier case. Does a variable keep its value from one to the next?';
  }
  if (hint?.code === 'spelling' && words.size > 0) {
    return `Its other answers were ${[...words.keys()].map((word) => `“${word}”`).join(' and ')}.`;
  }
  if (functionName || fault !== 'too few' || firstWrong?.index !== 0) return undefined;
  if (hint?.given === 0) return 'Does it open a file with freopen, and not its standard input?';
  const oneN = 'If your judge gives one N and no T, pass --one-per-run.';
  return hint?.given === 1 && hint.text === null ? oneN : undefined;
}
