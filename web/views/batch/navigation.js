// Moving among the answers: a page at a time, or to a case or a line by its number.
import { live } from 'lit/directives/live.js';
import { caseNear } from '../../solver/doubts.js';
import { parseNumber } from '../../solver/index.js';
import { attempt } from '../../state/attempt.js';
import { arrowButton } from '../templates/fields.js';
import { html } from '../templates/html.js';

/** @import { Batch } from '../../solver/batch.js' */
/** @import { BatchState, Unit } from './state/index.js' */
/** @import { Say } from '../voice.js' */

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Batch} batch
 * @param {number} rowsPerPage
 */
export function navigation(state, say, batch, rowsPerPage) {
  const { cursor } = state;
  const page = cursor.pages.cases;
  const lastPage = Math.ceil(batch.values.length / rowsPerPage) - 1;
  if (lastPage === 0) return '';
  /** @param {number} by */
  const turn = (by) => () => state.turn('cases', page + by);
  /** @param {Unit} unit */
  const field = (unit) => {
    /** @param {{ target: HTMLInputElement }} event */
    const onChange = ({ target: { value: typed } }) => {
      const { index } = find(say, batch, unit, typed);
      const found = index === undefined ? page : Math.floor(index / rowsPerPage);
      state.turn('cases', found, typed.trim() ? { unit, typed, index } : undefined);
    };
    return html`<label>${say(`batch.go-to-${unit}`)}
      <input class="page" part="${unit}-number" inputmode="numeric" enterkeyhint="go" autocomplete="off" dir="ltr"
        .value=${live(cursor.jump?.unit === unit ? cursor.jump.typed : '')} @change=${onChange}></label>`;
  };
  const outcome = cursor.jump ? find(say, batch, cursor.jump.unit, cursor.jump.typed).sentence : '';
  return html`<div class="row spread quiet">
      <div class="row">
        ${arrowButton('previous', say('pager.previous'), page > 0, turn(-1))}
        ${arrowButton('next', say('pager.next'), page < lastPage, turn(1))}
      </div>
      <div class="row">${field('case')} ${field('line')}</div>
    </div>
    <p class="quiet" role="status">${outcome}</p>`;
}

/**
 * @param {Say} say
 * @param {Batch} batch
 * @param {Unit} unit
 * @param {string} typed
 * @returns {{ index?: number, sentence: string }}
 */
function find(say, { lines, reading }, unit, typed) {
  const last = unit === 'case' ? lines.length : reading[reading.length - 1].to;
  const number = Number(attempt(() => parseNumber(typed)).value ?? Infinity);
  if (number > last) return { sentence: say(`batch.no-such-${unit}`, { last }) };
  const index = unit === 'case' ? number - 1 : caseNear(lines, number);
  const found = say('batch.found', { index: index + 1, line: lines[index] });
  if (unit === 'case' || lines[index] === number) return { index, sentence: found };
  const { role } = reading[reading.findIndex(({ to }) => to >= number)];
  const missed = say('batch.no-case', { line: number, role: say(`role.${role}`) });
  return { index, sentence: `${missed} ${found}` };
}
