// A long text is mended in drafts: short stretches of it, each with a field of its own.

/** @import { Lines } from './lines.js' */

/** @typedef {Omit<import('../../../solver/error.js').Problem, 'text'>} Problem Or the line that a doubt names. */
/** @typedef {{ start: number, end: number, typed: string }} Edit A stretch of a text, and what is to stand there. */

/**
 * @typedef {object} Draft
 * @property {Problem[]} problems
 * @property {number} start
 * @property {number} end
 * @property {boolean} cutBefore Whether its line goes on before it.
 * @property {boolean} cutAfter
 * @property {string} typed What the reader has made of it so far.
 */

const LONGEST_LINE = 200;
const CONTEXT = 20;
const LAST_GAP = /[\s,;][^\s,;]*$/;
const FIRST_WORD = /^[^\s,;]*[\s,;]/;

/**
 * One draft for each line with a problem. Drafts never overlap: problems share one instead.
 * @param {Lines} lines
 * @param {Problem[]} problems In the order of the text.
 */
export function draftsOf(lines, problems) {
  /** @type {Draft[]} */
  const drafts = [];
  for (const problem of problems) {
    const last = drafts.at(-1);
    if (last && problem.start < last.end) last.problems.push(problem);
    else drafts.push(draftAround(lines, problem, last?.end ?? 0));
  }
  return drafts;
}

/**
 * The problem's line or, if that is long, the problem and a few whole words on each side.
 * @param {Lines} lines
 * @param {Problem} problem
 * @param {number} earliest
 * @returns {Draft}
 */
function draftAround(lines, problem, earliest) {
  const { text } = lines;
  const lineStart = lines.start(problem.line);
  const lineEnd = lines.end(problem.start, problem.start + 2 * LONGEST_LINE);
  let start = lineStart;
  let end = lineEnd;
  if (lineEnd - lineStart > LONGEST_LINE) {
    start = Math.max(lineStart, earliest, problem.start - CONTEXT);
    if (start > lineStart) {
      const before = text.slice(start, problem.start);
      start += (before.match(FIRST_WORD)?.[0] ?? before).length;
    }
    const problemEnd = Math.min(problem.end, problem.start + LONGEST_LINE, lineEnd);
    end = Math.min(lineEnd, problemEnd + CONTEXT);
    if (end < lineEnd) end = problemEnd + Math.max(0, text.slice(problemEnd, end).search(LAST_GAP));
    // Half of a character that takes two indexes could not be shown.
    if (Number(text.codePointAt(end - 1)) > 0xffff) end++;
  }
  const cutBefore = start > lineStart;
  const cutAfter = end < lineEnd;
  return { problems: [problem], start, end, cutBefore, cutAfter, typed: text.slice(start, end) };
}

/**
 * The text with what was typed in each edit's place, and all else as it was.
 * @param {string} text
 * @param {Edit[]} edits In the order of the text.
 */
export function mended(text, edits) {
  const parts = edits.map(
    ({ start, typed }, index) => text.slice(edits[index - 1]?.end ?? 0, start) + typed,
  );
  return [...parts, text.slice(edits.at(-1)?.end ?? 0)].join('');
}
