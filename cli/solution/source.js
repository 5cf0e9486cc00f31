// A source file, cut down to the lines that a judge is sent.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readText, scratchFolder } from '../io/files.js';

/**
 * @typedef {object} Source
 * @property {string} file
 * @property {string} path The file, or a copy of the part of it that is submitted.
 * @property {string} text Lines that are left out are empty, so that the others keep their numbers.
 * @property {string} code The text, with spaces in place of comments and strings.
 * @property {string} leftOut The numbers of those lines, as in "1–4, 20".
 * @property {string} folder Where to build.
 */

/** The comments with which an editor's plug-in marks the lines that it submits. */
const MARKER = /^\s*[/#].*(?:@lc code=(?:start|begin|end)|leetcode submit region (?:begin|end))/;
/** GeeksforGeeks shows its own code between these comments. */
const JUDGES_CODE = /(?:\/\/|#)[ {]*Driver Code Starts[\s\S]*?Driver Code Ends.*/g;

/**
 * @param {string} file
 * @param {RegExp} prose The comments and strings of its language.
 * @returns {Promise<Source>}
 */
export async function readSource(file, prose) {
  const whole = await readText(file);
  const text = betweenMarkers(whole).replace(JUDGES_CODE, (code) => code.replace(/.+/g, ''));
  const code = text.replace(prose, (words) => words.replace(/./g, ' '));
  const folder = scratchFolder();
  const path = text === whole ? file : join(folder, basename(file));
  if (path !== file) writeFileSync(path, text);
  return { file, path, text, code, leftOut: linesLeftOut(whole, text), folder };
}

/** @param {string} text */
function betweenMarkers(text) {
  const lines = text.split('\n');
  const marked = lines.map((line) => MARKER.test(line));
  const first = marked.indexOf(true);
  const last = marked.lastIndexOf(true);
  if (first === last) return text;
  return lines.map((line, at) => (at > first && at < last ? line : '')).join('\n');
}

/** @param {string} whole @param {string} text */
function linesLeftOut(whole, text) {
  const kept = text.split('\n');
  /** @type {{ from: number, to: number }[]} */
  const ranges = [];
  /** @type {typeof ranges[0] | undefined} */
  let open;
  for (const [at, line] of whole.split('\n').entries()) {
    if (!line.trim()) continue;
    if (line === kept[at]) {
      open = undefined;
    } else if (open) {
      open.to = at + 1;
    } else {
      open = { from: at + 1, to: at + 1 };
      ranges.push(open);
    }
  }
  return ranges.map(({ from, to }) => (from === to ? from : `${from}–${to}`)).join(', ');
}
