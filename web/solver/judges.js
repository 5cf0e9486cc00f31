/**
 * @typedef {object} Judge
 * @property {string} name
 * @property {number} count How many cases a test has.
 * @property {number} max Their largest N.
 * @property {import('./options.js').Format} format The answers' words.
 * @property {boolean} givesCount Whether its input always starts with T.
 */

/**
 * The judges that set this game. The first three statements give no count, so theirs is our choice.
 * @satisfies {Record<string, Judge>}
 */
export const JUDGES = {
  leetcode: { name: 'LeetCode', count: 100, max: 1000, format: 'true-false', givesCount: false },
  geeksforgeeks: {
    name: 'GeeksforGeeks',
    count: 100,
    max: 1000,
    format: 'True/False',
    givesCount: false,
  },
  'tom-and-jerry': {
    name: 'Tom and Jerry',
    count: 100,
    max: 10 ** 8,
    format: '1-0',
    givesCount: false,
  },
  'win-or-lose': {
    name: 'Win or Lose',
    count: 5000,
    max: 10 ** 9,
    format: 'yes-no',
    givesCount: true,
  },
  codechef: { name: 'CodeChef', count: 10000, max: 10 ** 9, format: 'ALICE/BOB', givesCount: true },
  'ninja-fight': {
    name: 'Ninja Fight',
    count: 100000,
    max: 10 ** 9,
    format: '1-2',
    givesCount: true,
  },
};
