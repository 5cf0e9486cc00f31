// The answers as a spreadsheet's table. Each stands beside its line and its N, so none can slip.

/**
 * @param {import('../voice.js').Say} say
 * @param {import('../../solver/batch.js').Batch} batch
 * @param {',' | '\t'} delimiter A comma for a file, or a tab for pasting.
 */
export function sheet(say, { lines, values, output }, delimiter) {
  const header = [say.plain('batch.line'), say.plain('batch.n'), say.plain('batch.answer')];
  const answers = output.split('\n', values.length).map(cell);
  const rows = answers.map((answer, at) => [lines[at], values[at], answer].join(delimiter));
  const text = `${header.map(cell).join(delimiter)}\n${rows.join('\n')}\n`;
  // Excel reads a file as UTF-8 only behind a byte-order mark.
  return delimiter === ',' && /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

/**
 * A link can choose the answers' words, and none of them may become a formula or two cells.
 * @param {string} word
 */
function cell(word) {
  const text = /^([=@]|[+-](?!\d+$))/.test(word) ? `'${word}` : word;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
