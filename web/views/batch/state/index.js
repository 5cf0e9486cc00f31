import { solveBatch } from '../../../solver/index.js';
import { diagnose } from '../../../solver/mistake.js';
import { remembered } from '../../../state/attempt.js';
import { ViewState } from '../../../state/view-state.js';
import { doubtedLines, linesBehindMismatch, wouldBeCounted } from './doubts.js';
import { Field } from './field.js';
import { draftsOf } from './mending.js';
import { ShownCases } from './shown.js';
import { textOf } from './tests.js';

/** @import { BatchOptions as Options } from '../../../solver/batch.js' */
/** @typedef {'case' | 'line'} Unit */

/** Where the reader is in one text, under one First number. It outlasts a look at another view. */
class Cursor {
  pages = { cases: 0, problems: 0, skipped: 0 };
  /** @type {{ unit: Unit, typed: string, index?: number } | undefined} The last jump, and the case that it found. */
  jump;
  /** @type {import('./mending.js').Draft[] | undefined} */
  drafts;
}

/**
 * The two texts, and what the solver makes of them.
 * @extends {ViewState<typeof import('./settings.js').settings>}
 */
export class BatchState extends ViewState {
  /** @type {Field} */
  cases = new Field(this, 'batch');
  /** @type {Field} */
  answers = new Field(this, 'answers');
  /** Which folds are open. The check opens by itself for the first answers, even those in Restore. */
  folds = { skipped: false, make: false, check: /** @type {boolean | undefined} */ (undefined) };
  /** @type {string | undefined} The text whose hidden answers the reader has asked for. */
  #revealed;
  #shown = new ShownCases();

  /**
   * The last output that was checked against the cases. One that fails on the built-in example does
   * not count.
   * @type {import('./lines.js').Lines | undefined}
   */
  #judgedOutput;

  #solve = remembered(
    /**
     * @param {string} text
     * @param {Options['format']} format
     * @param {Options['firstNumber']} firstNumber
     */
    (text, format, firstNumber) => solveBatch(text, { format, firstNumber }),
  );

  #check = remembered(
    /**
     * @param {string} text
     * @param {string} answers
     * @param {Options['format']} format
     * @param {Options['firstNumber']} firstNumber
     */
    (text, answers, format, firstNumber) => diagnose(text, answers, { format, firstNumber }),
  );

  #behindMismatch = remembered(linesBehindMismatch);

  #cursor = remembered(
    /** @param {string} _text @param {Options['firstNumber']} _firstNumber */
    (_text, _firstNumber) => new Cursor(),
  );

  #fields = [this.cases, this.answers];

  stop() {
    for (const field of this.#fields) field.stop();
  }

  follow() {
    for (const field of this.#fields) field.follow();
    if (this.options.answers || this.answers.earlier.length > 0) this.folds.check ??= true;
    const { n, state } = this.store;
    // The check, too, tells the reader which answers are right.
    if (state === this && !this.cases.busy && (!this.concealed || this.answered)) this.#noteShown();
    if (state === this && !this.cases.busy && !this.answers.busy) this.#noteJudged();
    if (n && this.#shown.includes(n)) this.store.noteHelp(n);
  }

  /** This view has no N. If N is among its cases, `follow` notes the help. */
  get givesAway() {
    return false;
  }

  #noteJudged() {
    const check = this.checked?.value;
    if (check && (check.ok || !this.cases.isExample)) this.#judgedOutput = this.answers.lines;
  }

  #noteShown() {
    const values = this.solved.value?.values;
    if (values) this.#shown.add(values);
  }

  /**
   * Reads a new text before it is drawn, a slow call at a time. The results are remembered.
   * @param {Field} field
   */
  *readAhead(field) {
    for (const read of [() => this.solved, () => this.lineCount(field), () => this.checked]) {
      yield;
      read();
    }
    yield;
  }

  get solved() {
    const { batch, format, firstNumber } = this.options;
    return this.#solve(batch, format, firstNumber);
  }

  /**
   * The solver has counted the lines of cases that it could read.
   * @param {Field} field
   */
  lineCount(field) {
    const reading = field === this.cases ? this.solved.value?.reading : undefined;
    return reading?.at(-1)?.to ?? field.lines.count;
  }

  /** A blank field has not been filled in yet, but an empty file is a program's output. */
  get answered() {
    return /\S/.test(this.answers.text) || this.answers.fromFile;
  }

  /** There is a check once there are both cases and answers. */
  get checked() {
    const { batch, answers, format, firstNumber } = this.options;
    if (!this.answered || this.solved.error) return undefined;
    return this.#check(batch, answers, format, firstNumber);
  }

  get cursor() {
    const { batch, firstNumber } = this.options;
    return /** @type {Cursor} */ (this.#cursor(batch, firstNumber).value);
  }

  /** The parser's problems that point at some characters of the text. */
  get problems() {
    return this.solved.error?.problems.filter(({ start, end }) => end > start) ?? [];
  }

  /** The empty or split lines that may explain why T does not match. */
  get suspects() {
    const isMismatch = this.solved.error?.code === 'count-mismatch' && this.problems.length === 1;
    return (isMismatch && this.#behindMismatch(this.cases.lines).value) || [];
  }

  /** The lines that can be mended: those with a problem, or else those that a doubt names. */
  get drafts() {
    this.cursor.drafts ??= draftsOf(this.cases.lines, this.#toMend);
    return this.cursor.drafts;
  }

  get #toMend() {
    const { value: batch } = this.solved;
    if (batch) return doubtedLines(batch, this.cases.lines);
    return this.suspects.length > 0 ? this.suspects : this.problems;
  }

  /** @param {keyof Cursor['pages']} list @param {number} page @param {Cursor['jump']} [jump] */
  turn(list, page, jump) {
    this.cursor.pages[list] = page;
    if (list === 'cases') this.cursor.jump = jump;
    this.store.redraw();
  }

  /** @param {keyof BatchState['folds']} name @param {boolean} open */
  setFold(name, open) {
    this.folds[name] = open;
  }

  /** @param {import('./mending.js').Draft} draft @param {string} text */
  retype(draft, text) {
    draft.typed = text;
  }

  /** Puts all that the reader has typed into the drafts back into the text. */
  mend() {
    const { cases, drafts, problems } = this;
    const { text } = cases;
    const page = this.cursor.pages.problems;
    cases.mend(drafts);
    // Emptying a bad line leaves one case fewer, so T would no longer be detected. It is pinned instead.
    const mayTurn = cases.text !== text && this.options.firstNumber === 'auto';
    const wasCounted = mayTurn && [drafts, problems].some((each) => wouldBeCounted(text, each));
    if (wasCounted && !wouldBeCounted(cases.text, this.problems))
      this.change({ firstNumber: 'count' });
    this.cursor.pages.problems = page;
  }

  /** @param {NonNullable<Options['firstNumber']>} firstNumber */
  readFirstAs(firstNumber) {
    // The problems are listed anew, and what was typed into their drafts would be lost.
    if (this.cursor.drafts) this.cases.mend(this.drafts);
    if (this.cases.replacing || !this.cases.text) this.cases.nextReadAs = firstNumber;
    this.change({ firstNumber });
  }

  /**
   * Puts "n = " before a skipped title. The parser then reports a bad case, which the reader can
   * mend.
   * @param {number} line
   */
  readTitleAsCase(line) {
    const start = this.cases.lines.start(line);
    this.cases.mend([{ start, end: start, typed: 'n = ' }]);
  }

  /** @param {number} line */
  removeLine(line) {
    const { lines } = this.cases;
    this.cases.mend([{ start: lines.start(line), end: lines.start(line + 1), typed: '' }]);
  }

  /** New cases send the output to Restore, unless it was pasted or restored ahead of them. */
  retireOutput() {
    const { answers } = this;
    if (answers.lines === this.#judgedOutput && !answers.isRestored) answers.replace('');
    answers.isRestored = false;
  }

  /** @param {import('../../../solver/judges.js').Judge} test */
  makeTest(test) {
    const text = textOf(test);
    // The output cannot belong to a test that did not exist yet, so it goes to Restore.
    if (this.answered && text !== this.cases.text) this.answers.replace('');
    // The test starts with its count, whatever the author says.
    const { given } = this.store.values.slot('firstNumber');
    this.cases.replace(text, { readAs: given === 'count' ? given : 'auto' });
    this.change({ format: test.format });
  }

  /** @returns {Record<string, Record<string, string>[]>} */
  get restorable() {
    for (const field of this.#fields) field.follow();
    return { batch: this.cases.restorable, answers: this.answers.restorable };
  }

  set restorable(texts) {
    for (const field of this.#fields) {
      field.follow();
      field.restorable = texts?.[field.name] ?? [];
    }
  }

  get concealed() {
    return this.options.hideAnswer && this.#revealed !== this.cases.text;
  }

  reveal() {
    this.#revealed = this.cases.text;
    this.store.redraw();
  }
}
