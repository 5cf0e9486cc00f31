// What a judge would say of some answers, or of a run of a program.
import { writeText } from './files.js';
import { casesInWords, green, grouped, harmless, red } from './terminal.js';

/** @import { Check } from '../../web/solver/index.js' */
/** @import { Run } from './program.js' */

/**
 * @typedef {object} Verdict
 * @property {string} name As a judge would show it.
 * @property {string} summary
 * @property {string} [hint]
 */

/** Windows reports a crash as an exit status. @type {Record<number, [string, string]>} */
const WINDOWS_CRASHES = {
  3221225477: ['an access violation (0xC0000005)', 'SIGSEGV'],
  3221225725: ['a stack overflow (0xC00000FD)', 'SIGSEGV'],
  3221225501: ['an illegal instruction (0xC000001D)', 'SIGILL'],
  3221225620: ['a division by zero (0xC0000094)', 'SIGFPE'],
};

/** @type {Record<string, string>} */
const USUAL_CAUSES = {
  SIGSEGV: 'The usual cause is an index past the end of an array, or too deep a recursion.',
  SIGILL: 'The usual cause is an index past the end of an array, an overflow, or % 0.',
  SIGFPE: 'The usual cause is a division or a remainder by zero.',
  SIGKILL: 'The usual cause is a table that is too large for the memory.',
};

/**
 * @param {Check} check
 * @param {number} count Of the cases.
 * @returns {Verdict}
 */
export function verdictOnAnswers({ accepted, wrong, hint }, count) {
  if (accepted) return { name: 'Accepted', summary: `right on ${casesInWords(count)}.` };
  const name = 'Not accepted';
  if (hint?.code === 'too-few' && hint.text === null) {
    const summary = `the output stops after ${grouped(hint.given)} of ${grouped(count)} answers.`;
    return { name, summary };
  }
  const right =
    hint?.code === 'too-many' || hint?.code === 'answered-count'
      ? 'there is more output than cases.'
      : 'the answers are right, but not as printed.';
  const summary = wrong ? `wrong on ${grouped(wrong)} of ${casesInWords(count)}.` : right;
  return { name, summary, hint: hint?.message };
}

/**
 * @param {Run} run
 * @param {number} limit In seconds.
 * @returns {Verdict | undefined} Nothing for a run that ended well.
 */
export function verdictOnEnding({ stopped, status, signal }, limit) {
  if (stopped === 'time') {
    const summary = `the program was stopped at the time limit of ${limit.toFixed(2)} s.`;
    const hint = `The usual causes are a memo that is missing or is reset on every call, a table or a
loop as long as a large N, and a loop that never ends. For a slow runtime, raise --timeout.`;
    return { name: 'Too slow', summary, hint };
  }
  if (stopped === 'output') {
    const summary = 'the program printed more than 4 MiB, and was stopped.';
    return { name: 'Too much output', summary, hint: 'Print one word for each case.' };
  }
  if (status === 0) return undefined;
  const [crash, like] = WINDOWS_CRASHES[Number(status) >>> 0] ?? [signal, signal];
  const summary = `the program ended with ${crash ?? `exit status ${status}`}.`;
  return { name: 'Crashed', summary, hint: USUAL_CAUSES[like ?? ''] };
}

/**
 * @param {Verdict} verdict
 * @param {string} [diagnosis] The sentence that says where it goes wrong.
 */
export function printVerdict({ name, summary, hint }, diagnosis) {
  const details = [diagnosis, hint].flatMap((line) => (line ? `${harmless(line)}\n` : []));
  writeText(
    `${(name === 'Accepted' ? green : red)(name)}: ${harmless(summary)}\n${details.join('')}`,
  );
}
