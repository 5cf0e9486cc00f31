// LeetCode runs C and C++ under AddressSanitizer. These are its flags, and its reports in plain words.
import { basename } from 'node:path';

/** For Clang, and for GCC. `address` alone misses an overrun into the next member of a class. */
export const SANITIZERS = ['array-bounds', 'bounds'].map((bounds) => [
  `-fsanitize=address,${bounds},integer-divide-by-zero`,
  '-fno-sanitize-recover=all',
  '-g',
]);
/** What a compiler without that sanitizer may have, such as MinGW, beside its library's assertions. */
export const TRAPS = ['-fsanitize=bounds', '-fsanitize-undefined-trap-on-error'];

/** The sanitizer costs time and stack, and cannot start where the address space is limited. */
export const mayBeItsFault = (/** @type {import('../io/program.js').Run} */ { stopped, errors }) =>
  stopped === 'time' || /stack-overflow|shadow ?memory ?range/i.test(errors);

/** @type {[RegExp, string][]} */
const FAULTS = [
  [/runtime error: index|Sanitizer: \S+-(?:over|under)flow/, 'reaches outside an array'],
  [/runtime error: division by zero/, 'divides by zero'],
  [/ERROR: AddressSanitizer/, 'uses memory that is not its own'],
];

/**
 * @param {import('./index.js').Source} source
 * @param {string} errors
 * @returns {import('../io/verdict.js').Verdict | undefined}
 */
export function verdictOnMemory({ file, text }, errors) {
  const [, what] = FAULTS.find(([pattern]) => pattern.test(errors)) ?? [];
  if (!what) return undefined;
  const line = Number.parseInt(errors.split(`${basename(file)}:`)[1], 10);
  const place = line ? `, at ${file}:${line}:\n  ${text.split('\n')[line - 1]?.trim()}` : '.';
  const hint = 'LeetCode reports this as a runtime error, even if the answer is right.';
  return { name: 'Crashed', summary: `the program ${what}${place}`, hint };
}
