// The lines that gave no case, each with its role.

import { html } from '../templates/html.js';
import { fold, paged, sourceLine } from './lists.js';

/** @import { Batch } from '../../solver/batch.js' */
/** @import { BatchState } from './state/index.js' */
/** @import { Say } from '../voice.js' */

const LINES_PER_PAGE = 20;

/**
 * @param {BatchState} state
 * @param {Say} say
 * @param {Batch} batch
 */
export function skippedFold(state, say, { reading }) {
  const skipped = reading.filter(({ role }) => role !== 'cases' && role !== 'count');
  const count = skipped.reduce((sum, { from, to }) => sum + to - from + 1, 0);
  if (count === 0) return '';
  const { concealed, cases } = state;
  const { start, end, pager } = paged(state, say, 'skipped', count, LINES_PER_PAGE);
  const rows = [...linesOf(skipped, start, end)].map(({ line, role }) => {
    // A sample's output gives the answers away, and so may the prose that explains it.
    const hidden = concealed && (role === 'output' || role === 'prose');
    return html`<tr>
      <td>${say.number(line)}</td>
      <td>${hidden ? '?' : sourceLine(cases.lines, line)}</td>
      <td>${say(`role.${role}`)}</td>
    </tr>`;
  });
  const list = html`<table part="skipped" class="skipped">
      <thead><tr>
        <th>${say('batch.line')}</th> <th>${say('batch.text')}</th> <th>${say('batch.role')}</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    ${pager}`;
  return fold(state, 'skipped', say('batch.skipped', { count }), list);
}

/** The lines of some groups, from one index to below another. @param {Batch['reading']} groups */
function* linesOf(groups, start = 0, end = 0) {
  let passed = 0;
  for (const { from, to, role } of groups) {
    const last = Math.min(to, from + end - passed - 1);
    for (let line = from + Math.max(0, start - passed); line <= last; line++) yield { line, role };
    passed += to - from + 1;
    if (passed >= end) return;
  }
}
