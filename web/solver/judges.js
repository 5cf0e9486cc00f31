/** @typedef {{ name: string, count: number, max: number, format: import('./options.js').Format }} Judge */

/**
 * The judges that set this game: how many cases a test has, their largest N, and the answers'
 * words. The first three statements give no count, so theirs is our choice.
 * @satisfies {Record<string, Judge>}
 */
export const JUDGES = {
  leetcode: { name: 'LeetCode', count: 100, max: 1000, format: 'true-false' },
  geeksforgeeks: { name: 'GeeksforGeeks', count: 100, max: 1000, format: 'True/False' },
  'tom-and-jerry': { name: 'Tom and Jerry', count: 100, max: 10 ** 8, format: '1-0' },
  'win-or-lose': { name: 'Win or Lose', count: 5000, max: 10 ** 9, format: 'yes-no' },
  codechef: { name: 'CodeChef', count: 10000, max: 10 ** 9, format: 'ALICE/BOB' },
  'ninja-fight': { name: 'Ninja Fight', count: 100000, max: 10 ** 9, format: '1-2' },
};
