import { DivisorGameError } from './error.js';
import { excerpt, remark, withUnlisted } from './phrase.js';

/**
 * A problem or a notice, as the wasm reports it.
 * @typedef {object} Finding
 * @property {string} reason The key of its sentence.
 * @property {number} count The figure that the sentence quotes, if any.
 * @property {number} line
 * @property {number} column
 * @property {number} start
 * @property {number} end
 */

/**
 * @param {Finding} finding
 * @param {string} source The text that it is about.
 */
export function remarkOn({ reason, count, start, end }, source) {
  const text = excerpt(source.slice(start, end));
  // The sentences about an ambiguous number offer it as one number, and as a list.
  const marks = reason === 'ambiguous.point' ? '.' : /[,\s]/g;
  const joined = text.normalize('NFKC').replace(marks, '');
  const apart = text.normalize('NFKC').replace(marks, ' ');
  return remark(reason, { text, count, joined, apart });
}

/**
 * Refuses a text if it has any problems.
 * @param {Finding[]} findings
 * @param {string} source
 */
export function refuseProblems(findings, source) {
  if (findings.length === 0) return;
  const problems = findings.map((finding) => {
    const { line, column, start, end } = finding;
    const text = excerpt(source.slice(start, end));
    return Object.assign(remarkOn(finding, source), { line, column, start, end, text });
  });
  const [{ line, column, start, end, code, message, phrase }] = problems;
  const place = remark('place', { line: `${line}`, column: `${column}` }).message;
  const placed = end > start ? `${place}: ${message}` : message;
  throw withUnlisted(new DivisorGameError(code, placed, problems), { phrase });
}
