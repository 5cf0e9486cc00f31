import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { diagnose } from '../../web/solver/mistake.js';
import { game, refusalOf } from '../support/package.js';

const { checkAnswers, solveBatch } = game;
const CASES = '3\n10\n11\n12\n';

/** The verdicts, how many are wrong, and the hint's code. */
function outcome(text, answers, format) {
  const { ok, accepted, wrong, hint } = checkAnswers(text, answers, { format });
  return [ok, accepted, wrong, hint?.code];
}

const RIGHT_UNDER_EXTRAS = [true, false, 0, 'extra-words'];

test('with no format, right answers are accepted in any one spelling, and any white space', () => {
  const outputs = [
    'YES\nNO\nYES',
    'yes no yes',
    '1\r\n2\r\n1\r\n',
    '1 0 1',
    '\uFEFFALICE\n\nBOB\tALICE ',
  ];
  for (const answers of outputs) {
    assert.deepEqual(checkAnswers(CASES, answers), {
      ok: true,
      accepted: true,
      wrong: 0,
      firstWrong: null,
      hint: null,
    });
  }
});

test('white space that a judge does not know is not accepted, and is named', () => {
  for (const code of ['00A0', '200B', '3000', '2028', '0085', 'FEFF']) {
    const mark = String.fromCodePoint(Number.parseInt(code, 16));
    for (const answers of [`YES${mark}\nNO\nYES`, `YES\nNO\nYES${mark}`]) {
      assert.deepEqual(outcome(CASES, answers, 'yes-no'), RIGHT_UNDER_EXTRAS, code);
      assert.ok(checkAnswers(CASES, answers).hint.message.includes(`“U+${code}”`), code);
    }
  }
});

test('a format accepts its own words and no others', () => {
  const formats = ['yes-no', '1-2', 'true-false', 'alice-bob', '1-0'];
  for (const judge of formats) {
    for (const format of formats) {
      const expected = judge === format ? [true, true, 0, undefined] : [true, false, 0, 'spelling'];
      assert.deepEqual(outcome(CASES, solveBatch(CASES, { format }).output, judge), expected);
    }
  }
  assert.deepEqual(outcome(CASES, 'Yes No Yes', 'yes-no'), [true, false, 0, 'spelling']);
  for (const judge of ['1-2', '1-0']) assert.ok(outcome('4 6', '1 1', judge)[1]);
});

test('against a 1, the loss is spelled as in the output, or else as in the format', () => {
  const expected = (answers, format) =>
    checkAnswers('10 11 13', answers, { format }).firstWrong.expected;
  assert.equal(expected('1 1 0'), '0');
  assert.equal(expected('1 1 0', '1-2'), '0');
  assert.equal(expected('1 1 2', '1-0'), '2');
  assert.equal(expected('1 1 1', '1-0'), '0');
  assert.equal(expected('1', '1-0'), '0');
  assert.equal(expected('1 1 1', 'yes-no'), 'NO');
  assert.equal(expected('1 1 1'), '0 or 2');
});

test('answers under labels, headings and marks are read, and not accepted', () => {
  const outputs = {
    'Case #1: YES\nCase #2: NO\nCase #3: YES': 'Case #1:',
    'Case 1: 1\nCase 2: 2\nCase 3: 1': 'Case 1:',
    'Case #1: YES Case #2: NO Case #3: YES': 'Case #1:',
    'Case #1: YESCase #2: NOCase #3: YES': 'Case #1:',
    'Case #1: 1Case #2: 2Case #3: 1': 'Case #1:',
    'n=10 -> 1 n=11 -> 0 n=12 -> 1': 'n=10 ->',
    'Case #1 1\nCase #2 2\nCase #3 1': 'Case #1',
    'YES.\nNO.\nYES.': '.',
    'YES NO YES:': ':',
    'Case 1 YES\nCase 2 NO\nCase 3 YES': 'Case 1',
    'Test 1\nYES\nTest 2\nNO\nTest 3\nYES': 'Test 1',
    '答案：YES\n答案：NO\n答案：YES': '答案：',
    '1) 1\n2) 2\n3) 1': '1)',
    '1 YES\n2 NO\n3 YES': '1',
    '10 YES\n11 NO\n12 YES': '10',
    '10 1\n11 0\n12 1': '10',
    '10,true 11,false 12,true': '10,',
    '10\nYES\n11\nNO\n12\nYES': '10',
    'n = 10 -> 1\nn = 11 -> 2\nn = 12 -> 1': 'n = 10 ->',
    'The winner is Alice\nThe winner is Bob\nThe winner is Alice': 'The winner is',
    'Enter T: Enter N: YES\nEnter N: NO\nEnter N: YES': 'Enter T: Enter N:',
    'Sample Output 1\n1\n2\n\nSample Output 2\nCopy\n1': 'Sample Output 1',
    '**Output:** true\n**Output:** false\n**Output:** true': '**Output:**',
    'Output:\nYES NO YES': 'Output:',
    '[True, False, True]': '[',
    'YES\nNO\nYES\n```': '```',
  };
  for (const [answers, extra] of Object.entries(outputs)) {
    assert.deepEqual(outcome(CASES, answers), RIGHT_UNDER_EXTRAS, answers);
    assert.ok(checkAnswers(CASES, answers).hint.message.includes(`“${extra}”`), answers);
  }
  assert.deepEqual(checkAnswers(CASES, 'Case #1: YES\nCase #2: YES\nCase #3: YES').firstWrong, {
    index: 1,
    n: 11n,
    expected: 'NO',
    got: 'YES',
  });
});

test('of labelled answers on one line, only the wrong or missing ones are blamed', () => {
  const blamed = (answers) => checkAnswers(CASES, answers).firstWrong;
  assert.deepEqual(blamed('1: YES 2: YES 3: YES'), {
    index: 1,
    n: 11n,
    expected: 'NO',
    got: 'YES',
  });
  assert.deepEqual(blamed('1: YES2: NO'), { index: 2, n: 12n, expected: 'YES', got: null });
  assert.equal(blamed('N: 10, winner: 1\nN: 11, winner: 2').index, 2);
});

test('an echoed 1 or 2 is told from an answer', () => {
  const small = 'n\n1\n2\n2\n1';
  for (const answers of ['1 NO\n2 YES\n2 YES\n1 NO', '1 2\n2 1\n2 1\n1 2', '1 0 2 1 2 1 1 0']) {
    assert.deepEqual(outcome(small, answers), RIGHT_UNDER_EXTRAS, answers);
  }
  assert.deepEqual(outcome(small, '2 1\n1 2'), [true, true, 0, undefined]);
  assert.deepEqual(outcome(small, '1 2\n2 1'), [false, false, 4, 'inverted']);
  assert.deepEqual(outcome(small, '1 NO\n2 YES'), [false, false, 2, 'too-few']);
  assert.deepEqual(outcome('1\n2', '2 YES'), RIGHT_UNDER_EXTRAS);
  assert.deepEqual(outcome('1\n1', '1 2'), RIGHT_UNDER_EXTRAS);
});

test('an answer that equals its N is not dropped as an echo', () => {
  const { wrong, firstWrong } = checkAnswers('2\n9\n2\n', '9\n2');
  assert.deepEqual([wrong, firstWrong.index, firstWrong.got], [2, 0, '9']);
  const short = checkAnswers('3\n1\n2\n3', '1\n2');
  assert.deepEqual([short.wrong, short.firstWrong.index], [3, 0]);
  assert.equal(checkAnswers('2\n1\n2', '1\n2\n2').hint.code, 'too-many');
  assert.deepEqual(outcome(CASES, '10 1\n11 2'), [false, false, 1, 'too-few']);
});

test('however a program decorates its answers, the same cases are found wrong', () => {
  const styles = [
    (word) => word,
    (word, n) => `${n} ${word}`,
    (word, n) => `${n}: ${word}`,
    (word, _, index) => `Case #${index + 1}: ${word}`,
    (word, _, index) => `Sample Output ${index + 1}\n${word}`,
  ];
  const rows = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.boolean()), { minLength: 1 });
  const words = fc.constantFrom(['NO', 'YES'], ['2', '1'], ['0', '1']);
  const holds = (rows, style, words) => {
    const answers = rows.map(([n, wins], index) => style(words[Number(wins)], n, index));
    const check = checkAnswers(`n\n${rows.map(([n]) => n).join('\n')}`, answers.join('\n'));
    const faults = rows.map(([n, wins]) => wins !== (n % 2 === 0));
    assert.equal(check.wrong, faults.filter(Boolean).length);
    assert.equal(check.firstWrong?.index ?? -1, faults.indexOf(true));
  };
  fc.assert(fc.property(rows, fc.constantFrom(...styles), words, holds), {
    seed: 1,
    numRuns: 1000,
  });
});

test('the first wrong case is given, spelled like the answers', () => {
  const spellings = [
    ['Yes Yes No', 'No', 'Yes'],
    ['TRUE TRUE FALSE', 'FALSE', 'TRUE'],
    ['alice alice bob', 'bob', 'alice'],
    ['1 1 2', '2', '1'],
    ['1 1 0', '0', '1'],
  ];
  for (const [answers, expected, got] of spellings) {
    assert.deepEqual(checkAnswers(CASES, answers), {
      ok: false,
      accepted: false,
      wrong: 2,
      firstWrong: { index: 1, n: 11n, expected, got },
      hint: null,
    });
  }
});

test('missing and unknown answers are wrong', () => {
  const { wrong, firstWrong } = checkAnswers(CASES, 'true');
  assert.deepEqual([wrong, firstWrong], [2, { index: 1, n: 11n, expected: 'false', got: null }]);
  assert.equal(checkAnswers(CASES, '').wrong, 3);
  assert.equal(checkAnswers(CASES, 'Case 1: YES').hint.code, 'too-few');
  const unknown = checkAnswers(CASES, 'Case 1: maybe so\nno\nyes');
  assert.deepEqual(
    [unknown.wrong, unknown.firstWrong.expected, unknown.firstWrong.got],
    [1, 'yes', 'Case 1: maybe so'],
  );
  assert.equal(checkAnswers('4', '😀'.repeat(5000)).firstWrong.got, `${'😀'.repeat(40)}…`);
});

test('one unknown word among answers is one wrong answer, in its place', () => {
  for (const [text, answers] of [
    ['9 2 7 4', '2 1 x 1'],
    ['9 2 7', 'NO YES x'],
    ['9 2 7 4 6', '2 1 x 1'],
  ]) {
    const { index, n, got } = checkAnswers(text, answers).firstWrong;
    assert.deepEqual([index, n, got], [2, 7n, 'x']);
  }
});

test('the cases are read as solveBatch reads them', () => {
  assert.ok(checkAnswers(CASES, 'NO YES NO YES', { firstNumber: 'case' }).ok);
  assert.equal(refusalOf(() => checkAnswers('7 x', 'NO')).code, 'not-a-number');
});

test('any two words are a format, and the other way round they are inverted', () => {
  for (const format of ['ALICE/BOB', 'NO/YES', '2/1', '0/1', 'a/A', 'sí/não', '"W"/\\', ':)/:(']) {
    const [wins, loses] = format.split('/');
    assert.equal(solveBatch(CASES, { format }).output, `${wins}\n${loses}\n${wins}\n`);
    assert.ok(checkAnswers(CASES, `${wins} ${loses} ${wins}`, { format }).accepted, format);
    const { hint, firstWrong } = checkAnswers(CASES, `${loses} ${wins} ${loses}`, { format });
    assert.deepEqual([hint.code, firstWrong.expected], ['inverted', wins], format);
  }
  for (const format of ['A/A', 'A/', 'A/B/C', 'A B/C', 'A|B/C', `${'é'.repeat(8)}/B`]) {
    assert.equal(refusalOf(() => solveBatch(CASES, { format })).code, 'invalid-option', format);
  }
});

test('right answers among extra lines are right, but a loser is no winner', () => {
  for (const extra of ['~', 'dp[2] = 1', 'checking 2 more']) {
    const answers = ['YES', 'NO', 'YES'].map((word) => `${word}\n${extra}\n`).join('');
    assert.deepEqual(outcome(CASES, answers), RIGHT_UNDER_EXTRAS, extra);
    assert.equal(checkAnswers(CASES, answers).hint.text, extra);
  }
  const { ok, hint } = checkAnswers('9', 'Loser: Bob');
  assert.deepEqual([ok, hint.code, hint.text], [false, 'unknown-words', 'Loser: Bob']);
  assert.equal(checkAnswers('10 11 13', '1 1 0', { format: '1-2' }).hint.code, 'spelling');
});

test('the smallest wrong N up to 30 comes with both rows and its reason', () => {
  const { reason, ...rows } = diagnose('n\n5\n3\n3\n2', 'YES YES NO YES').mistake;
  assert.deepEqual(rows, { n: 3, right: 'LWLWLWLWLWLW', given: '?WW?W???????' });
  assert.equal(reason.message, '3 is a loss: its only move leaves 2, a win.');
  assert.equal(diagnose('30', 'NO').mistake.n, 30);
  assert.equal(diagnose('31', 'YES').mistake, null);
});

test('the smallest wrong N is named wherever it stands, and however large it is', () => {
  assert.equal(diagnose('n\n901\n8\n77', 'YES YES YES').smallestWrong, 77n);
  assert.equal(diagnose('2^64-1', 'YES').smallestWrong, 2n ** 64n - 1n);
  assert.equal(diagnose('8', 'YES').smallestWrong, null);
});

test('answers that do not line up with the cases blame no N', () => {
  for (const answers of ['NO YES', 'YES YES NO NO']) {
    const { smallestWrong, mistake } = diagnose('n\n10^7\n1\n2', answers);
    assert.deepEqual([smallestWrong, mistake], [null, null]);
  }
  assert.doesNotMatch(diagnose('n\n10^7\n1\n2', 'NO YES').hint.message, /stops/);
});

test('without a format, an output keeps to one pair of words, in one style', () => {
  const checked = (answers) => checkAnswers('9 2 7 4', answers);
  for (const [loses, wins] of ['NO YES', 'No Yes', 'no yes', 'BOB ALICE', '2 1', '0 1'].map(
    (pair) => pair.split(' '),
  )) {
    assert.equal(checked(`${loses} ${wins} ${loses} ${wins}`).accepted, true, wins);
  }
  const mixed = {
    'Bob YES Bob YES': 'YES',
    'NO Yes NO Yes': 'Yes',
    'NO YES no YES': 'no',
    '2 1 0 1': '0',
    'nO yES nO yES': 'nO',
  };
  for (const [answers, culprit] of Object.entries(mixed)) {
    const { ok, accepted, hint } = checked(answers);
    assert.deepEqual([ok, accepted, hint.code, hint.text], [true, false, 'spelling', culprit]);
  }
});
