// The warning that the answers may not line up with the reader's cases.
import { placeOf } from '../../solver/findings.js';
import { phraseOf } from '../../solver/phrase.js';
import { html } from '../html.js';
import { button } from '../parts/fields.js';
import { mendField } from './problems.js';
import { isDoubt } from './state/doubts.js';

/** @import { Batch, Remark } from '../../solver/batch.js' */
/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */

/** @param {BatchState} state @param {Say} say @param {Batch} batch */
export function doubtWarning(state, say, batch) {
  const doubts = batch.notices.filter((notice) => isDoubt(batch, notice));
  if (doubts.length === 0) return '';
  return html`<div class="doubts" role="alert">
    <strong class="doubted">${say('doubt.title')}</strong>
    ${doubts.map(
      (doubt) => html`<div part="doubt" data-code=${doubt.code}>
        <p id=${doubt.code}>${say.remark(doubt)} ${doubt.code === 'title-skipped' ? say('doubt.shifted') : ''}</p>
        ${otherReading(state, say, doubt)}
      </div>`,
    )}
    ${state.concealed ? '' : html`<p class="quiet screen">${say('doubt.table')}</p>`}
  </div>`;
}

/** @param {BatchState} state @param {Say} say @param {Remark} doubt */
function otherReading(state, say, doubt) {
  const { text } = phraseOf(doubt).values;
  switch (doubt.code) {
    case 'count-differs':
    case 'count-not-alone':
      return button(say('doubt.count', { text }), () => state.readFirstAs('count'), 'screen');
    case 'title-skipped':
      return button(
        say('doubt.case', { text }),
        () => state.readTitleAsCase(placeOf(doubt).line),
        'screen',
      );
    default: {
      const piece =
        state.cases.long && state.pieces.find(({ problems }) => problems[0].code === doubt.code);
      if (!piece) return '';
      const remove = button(
        say('doubt.remove'),
        () => state.removeLine(piece.problems[0].line),
        'screen',
      );
      return [
        mendField(state, say, piece, doubt.code),
        doubt.code === 'blank-skipped' ? remove : '',
      ];
    }
  }
}
