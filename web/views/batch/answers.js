// A batch's answers: a page of rows, each beside its source line, and all of them to take away.
import { nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { answersTo, answerWords } from '../../solver/batch.js';
import { doubtsOf } from '../../solver/doubts.js';
import { JUDGES } from '../../solver/judges.js';
import { FORMAT_NAMES } from '../../solver/options.js';
import { watch } from '../open.js';
import { button, select } from '../templates/fields.js';
import { html } from '../templates/html.js';
import { takeAway } from '../templates/take-away.js';
import { sourceLine } from './lists.js';
import { navigation } from './navigation.js';
import { doubtWarning } from './problems.js';
import { sheet } from './sheet.js';
import { skippedFold } from './skipped.js';

/** @import { Batch } from '../../solver/batch.js' */
/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */

const ROWS_PER_PAGE = 10;
const MOST_PRINTED = 1000;

/**
 * @param {Say} say
 * @param {Batch} batch
 */
export function summary(say, batch) {
  const { values, declaredCount, notices } = batch;
  const doubts = doubtsOf(batch);
  const remarks = notices.filter((notice) => !doubts.includes(notice));
  const count = values.length;
  return html`<strong>${say(summaryLabel(batch), { count, declared: declaredCount ?? 0 })}</strong>
    ${remarks.map((notice) => html`<p class="quiet">${say.remark(notice)}</p>`)}
    ${doubts.length > 0 ? html`<p class="doubted screen">${say('doubt.below')}</p>` : ''}`;
}

/** @param {Batch} batch */
function summaryLabel({ values, declaredCount, notices }) {
  if (!declaredCount) return 'batch.uncounted';
  const hasOneCount = declaredCount === values.length && !notices.some(isSeveralSamples);
  return hasOneCount ? 'batch.counted' : 'batch.samples';
}

/** @param {Batch['notices'][number]} notice */
function isSeveralSamples(notice) {
  const { key, values } = notice.phrase;
  return key === 'samples-read' && values.count !== 1;
}

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Batch} batch
 */
export function answersPane(state, say, batch) {
  // The sample number changes with the mark between thousands.
  const dependsOn = [batch, state.concealed, say.number(1e4)];
  const forPaper = guard(dependsOn, () => printed(state, say, batch));
  const more = batch.values.length - MOST_PRINTED;
  return html`${skippedFold(state, say, batch)}
    <div class="screen">${table(state, say, batch)} ${navigation(state, say, batch, ROWS_PER_PAGE)}</div>
    ${doubtWarning(state, say, batch)}
    <div class="screen">${actionsOn(state, say, batch)}</div>
    <div class="paper">
      <pre class="printed" dir="ltr" translate="no">${forPaper}</pre>
      ${more > 0 ? html`<p>${say('batch.not-printed', { count: more })}</p>` : ''}
    </div>`;
}

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Batch} batch
 */
function actionsOn(state, say, batch) {
  const { concealed } = state;
  const { copy, download, status } = takeAway(state, say, batch, 'batch.copied');
  const output = () => batch.output;
  const ofJudges = Object.values(JUDGES).map(({ format }) => format);
  const formats = [...new Set([...FORMAT_NAMES, ...ofJudges, state.options.format])];
  /** @param {(typeof formats)[number]} format */
  const nameOf = (format) => {
    const judge = Object.values(JUDGES).find((each) => each.format === format);
    const words = answerWords(format);
    return judge ? say('batch.judges-format', { words, judge: judge.name }) : words;
  };
  const actions = concealed
    ? button(say('batch.reveal'), () => state.reveal(), 'primary')
    : [
        copy(say('batch.copy'), output),
        download(say('batch.download'), say.plain('batch.file-name'), output),
      ];
  const formatField = select(say('batch.format'), formats, state.options.format, nameOf, (format) =>
    state.change({ format }),
  );
  const asTable = html`<div class="actions">
    ${copy(say('batch.copy-table'), () => sheet(say, batch, '\t'))}
    ${download(say('batch.download-table'), say.plain('batch.table-file'), () => sheet(say, batch, ','))}
  </div>`;
  return html`<div id="take-away" class="row spread take-away" tabindex="-1" data-heirs="#take-away">
      <div class="row">${actions}</div>
      <div class="setting minor">${formatField}</div>
    </div>
    ${concealed ? '' : asTable}
    ${status}`;
}

/**
 * @param {BatchState} state
 * @param {bigint[]} values
 */
function shownAnswers(state, values) {
  return state.concealed ? values.map(() => '?') : answersTo(values, state.options.format);
}

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Batch} batch
 */
function table(state, say, batch) {
  const { concealed, cursor, cases } = state;
  const { lines } = cases;
  const start = cursor.pages.cases * ROWS_PER_PAGE;
  const values = [...batch.values.subarray(start, start + ROWS_PER_PAGE)];
  const answers = shownAnswers(state, values);
  const hasLines = linesTellMore(batch);

  /** @param {bigint} n @param {number} row */
  const tableRow = (n, row) => {
    const index = start + row;
    const line = batch.lines[index];
    // A line is quoted once, and only if it holds more than the N beside it.
    const quoted = line !== batch.lines[index - 1] && lines.opening(line, 100).trim() !== `${n}`;
    const source = quoted ? sourceLine(lines, line) : '';
    const traced = state.store.offers('trace')
      ? html`<button class="link" title=${say('open-trace', { n })}
          @click=${() => watch(state.store, n, !concealed)}>${n}</button>`
      : n;
    return html`<tr aria-current=${index === cursor.jump?.index ? 'true' : nothing}>
      <td class="quiet place">${say.number(index + 1)}</td>
      ${hasLines ? html`<td class="quiet place">${say.number(line)}</td>` : ''}
      <td><div class="case row">${source} <span dir="ltr" translate="no">${traced}</span></div></td>
      <td><span dir="ltr" translate="no"><strong>${answers[row]}</strong></span></td>
    </tr>`;
  };
  return html`<table class="answers">
    <thead class="quiet"><tr>
      <th class="place">${say('batch.case')}</th>
      ${hasLines ? html`<th class="place">${say('batch.line')}</th>` : ''}
      <th>${say('batch.n')}</th> <th>${say('batch.answer')}</th>
    </tr></thead>
    <tbody part="batch-output">${values.map(tableRow)}</tbody>
  </table>`;
}

/**
 * Whether to show line numbers. They add nothing if each case has its own line, with no gaps, from
 * line 1 or 2 on.
 * @param {Batch} batch
 */
function linesTellMore({ lines }) {
  const [first] = lines;
  return first > 2 || lines.some((line, index) => line !== first + index);
}

/**
 * The first answers as one text, which costs the screen far less than a row for each would.
 * @param {BatchState} state
 * @param {Say} say
 * @param {Batch} batch
 */
function printed(state, say, batch) {
  const values = [...batch.values.subarray(0, MOST_PRINTED)];
  const answers = shownAnswers(state, values);
  const caseWidth = say.number(values.length).length;
  const nWidth = Math.max(...values.map((n) => `${n}`.length));
  const rows = values.map(
    (n, index) =>
      `${say.number(index + 1).padStart(caseWidth)})  ${`${n}`.padStart(nWidth)}  ${answers[index]}`,
  );
  return rows.join('\n');
}
