// The lines that gave no case, each with its role.

import { html } from '../html.js';
import { fold } from './fold.js';
import { paged } from './paged.js';
import { sourceLine } from './source.js';
import { countSkipped, skippedLines } from './state/reading.js';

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
  const count = countSkipped(reading);
  if (count === 0) return '';
  const { concealed, cases } = state;
  const { start, end, pager } = paged(state, say, 'skipped', count, LINES_PER_PAGE);
  const rows = skippedLines(reading, start, end - start).map(({ line, role }) => {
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
