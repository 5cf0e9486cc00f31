import css from './batch.css';

/**
 * Many cases at once: their answers, a test to run, and a check of its output.
 * @csspart batch-input - The text area for cases, or the card of a long text.
 * @csspart batch-output - The answers.
 * @csspart doubt - A reason why the answers may not line up with the cases, with `data-code`.
 * @csspart restore - One per earlier text that can be brought back.
 * @csspart answers-input - The same for the answers to check.
 * @csspart check - What the check found.
 * @csspart line-input - A problem's line of a long text, to mend.
 * @csspart case-number - Goes to a case.
 * @csspart line-number - Goes to a line.
 * @csspart skipped - The lines that hold no case.
 * @csspart make-test - One per size of test, with `data-count`.
 */
export { draw } from './draw.js';
export { labels } from './labels.js';
export { BatchState as State } from './state/index.js';
export { settings } from './state/settings.js';

export const tab = 2;
export const pieces = /** @type {string[]} */ ([]);
export const styles = /** @type {string} */ (css);
