// The package's public names.
export { solveBatch } from './batch.js';
export { checkAnswers } from './check.js';
export { DivisorGameError } from './error.js';
export { solveExactly } from './exact.js';
export { generateCases } from './generate.js';
export { parseNumber } from './numbers.js';
export { analyze, winner } from './position.js';
export { trace } from './trace.js';

/** @typedef {import('./numbers.js').NumberLike} NumberLike */
/** @typedef {import('./position.js').Analysis} Analysis */
/** @typedef {import('./position.js').Move} Move */
/** @typedef {import('./trace.js').Trace} Trace */
/** @typedef {import('./trace.js').Step} Step */
/** @typedef {import('./batch.js').Batch} Batch */
/** @typedef {import('./check.js').Check} Check */
/** @typedef {import('./check.js').Hint} Hint */
/** @typedef {import('./options.js').Format} Format */
/** @typedef {import('./error.js').Problem} Problem */
/** @typedef {import('./batch.js').Run} Run */
