import { refusalOfText } from './error.js';
import { excerpt, remark } from './phrase.js';

/**
 * Reads the problems or notices at the front of a reply.
 * @param {import('./core.js').Reply} reply
 * @param {string} source The text that they are about.
 */
export function readFindings(reply, source) {
  return reply.list(() => {
    const key = reply.string();
    const [count, line, column, start, end] = Array.from({ length: 5 }, reply.number);
    const text = excerpt(source.slice(start, end));
    const [joined, apart] = ['', ' '].map((mark) =>
      text.replace(key === 'ambiguous.point' ? '.' : /[,\s]/g, mark),
    );
    return {
      remark: remark(key, { text, count, joined, apart }),
      place: { line, column, start, end, text },
    };
  });
}

/**
 * Reads the problems at the front of a reply, and refuses if there are any.
 * @param {import('./core.js').Reply} reply
 * @param {string} source
 */
export function refuseProblems(reply, source) {
  const problems = readFindings(reply, source);
  if (problems.length === 0) return;
  throw refusalOfText(problems.map(({ remark, place }) => Object.assign(remark, place)));
}
