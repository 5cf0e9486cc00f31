// The settings of the Cases view.
import { FIRST_NUMBERS, FORMAT_NAMES, wordsOf } from '../../../solver/options.js';
import { attempt } from '../../../state/attempt.js';
import { oneOf, text } from '../../../state/kinds.js';
import { hideAnswer } from '../../../state/settings.js';

const anyFormat = {
  type: 'string | null',
  initial: FORMAT_NAMES[0],
  /** @param {string | null} value @param {import('../../../state/kinds.js').Refuse} refuse */
  read(value, refuse) {
    const { error } = attempt(() => wordsOf(value));
    if (error && value !== null) refuse(value, [...FORMAT_NAMES, 'WIN/LOSE'].join(', '));
    return /** @type {import('../../../solver/options.js').Format} */ (
      error ? FORMAT_NAMES[0] : value
    );
  },
};

export const settings = {
  batch: {
    ...text,
    initial: '2\n9\n2\n',
    verbatim: true,
    about: 'The cases of the batch view.',
  },
  answers: { ...text, initial: '', about: 'The answers to check against the cases.' },
  format: { ...anyFormat, about: 'The words of the answers.' },
  firstNumber: {
    ...oneOf(FIRST_NUMBERS),
    belongsTo: 'batch',
    about: 'Whether a batch starts with its count.',
  },
  hideAnswer,
};
