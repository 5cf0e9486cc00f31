import { DivisorGameError } from '../solver/error.js';

/**
 * @template T
 * @typedef {{ value: T, error?: undefined } | { value?: undefined, error: DivisorGameError }} Attempt
 */

/**
 * Turns a refusal into a result, for showing. Any other error is a fault, and is thrown on.
 * @template T
 * @param {() => T} compute
 * @returns {Attempt<T>}
 */
export function attempt(compute) {
  try {
    return { value: compute() };
  } catch (error) {
    if (error instanceof DivisorGameError) return { error };
    throw error;
  }
}

/**
 * Attempts a function, and does so again only when its arguments change.
 * @template {unknown[]} Args
 * @template T
 * @param {(...args: Args) => T} compute
 * @returns {(...args: Args) => Attempt<T>}
 */
export function remembered(compute) {
  /** @type {{ args: Args, result: Attempt<T> } | undefined} */
  let last;
  return (...args) => {
    if (!last?.args.every((arg, index) => arg === args[index])) {
      last = { args, result: attempt(() => compute(...args)) };
    }
    return last.result;
  };
}
