// Which of a file's functions to test.

/** @import { Target } from './index.js' */

/** Each judge's function. @type {Record<string, import('../io/arguments.js').Judge>} */
const JUDGE_OF = {
  divisorGame: 'leetcode',
  ninjaFight: 'ninja-fight',
  winOrLose: 'win-or-lose',
  numsGame: 'tom-and-jerry',
};

/** @param {string} name */
const bare = (name) => name.replaceAll('_', '').toLowerCase();

/**
 * The judge whose function has this name, in any letter case, and with or without underscores.
 * @param {string} name
 */
export const judgeOf = (name) =>
  Object.entries(JUDGE_OF).find(([known]) => bare(known) === bare(name))?.[1];

/**
 * @param {Target[]} functions
 * @param {string} [wanted] A name, perhaps with its class in front.
 */
export function candidatesAmong(functions, wanted) {
  const distinct = [...new Map(functions.map((each) => [fullName(each), each])).values()];
  /** @param {string} name */
  const named = (name) => [
    distinct.filter((each) => fullName(each) === name),
    distinct.filter((each) => each.name === name),
  ];
  const reachable = distinct.filter((each) => !each.isPrivate);
  const choices = wanted
    ? named(wanted)
    : [
        ...Object.keys(JUDGE_OF).flatMap((name) => [...named(`Solution.${name}`), ...named(name)]),
        reachable.filter((each) => judgeOf(each.name)),
        reachable,
        distinct,
      ];
  return choices.find((choice) => choice.length > 0) ?? [];
}

/** @param {Target} target */
const fullName = ({ owners, name }) => [...owners, name].join('.');

/**
 * @param {Target[]} functions
 * @param {Target[]} candidates
 * @param {string} [wanted]
 */
export function whyNoChoice(functions, candidates, wanted) {
  /** @param {Target[]} some */
  const list = (some) => [...new Set(some.map(fullName))].join(', ');
  if (candidates.length > 1) {
    return `Several functions take one number: ${list(candidates)}. Choose one with --function NAME.`;
  }
  if (!wanted) {
    return 'Found neither a program that reads its input nor a function of one number for --function to name.';
  }
  const others = functions.length > 0 ? ` --function can name: ${list(functions)}.` : '';
  return `Found no function “${wanted}” of one number.${others}`;
}
