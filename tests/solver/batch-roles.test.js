// No line is ever lost: each has a role, and one that may hold a case is read or refused.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { game, refusalOf } from '../support/package.js';
import { reads, refuses } from '../support/parser.js';

const { solveBatch } = game;

/** Texts as pairs of a line and its role. */
const TEXTS = {
  list: [
    ['My cases', 'title'],
    ['```', 'blank'],
    ['3', 'count'],
    ['70 71', 'cases'],
    [' ', 'blank'],
    ['72', 'cases'],
  ],
  table: [
    ['# Saved: 2024-03-01', 'title'],
    ['who,n,why', 'header'],
    ['Ada,70,"one line,', 'cases'],
    ['and another"', 'cases'],
    [',,', 'blank'],
    ['Bo,71,', 'cases'],
  ],
  page: [
    ['Two friends play 5 games.', 'prose'],
    ['Sample Input', 'heading'],
    ['1', 'count'],
    ['70', 'cases'],
    ['Sample Output', 'heading'],
    ['1', 'output'],
    ['Explanation', 'heading'],
    ['Take 35.', 'prose'],
    ['Input: n = 71', 'cases'],
  ],
};

const rolesOf = ({ reading }) =>
  reading.flatMap(({ role, from, to }) => Array(to - from + 1).fill(role));

test('each line has its role, whatever ends it', () => {
  for (const pairs of Object.values(TEXTS)) {
    for (const end of ['\n', '\r\n', '\r']) {
      const batch = solveBatch(pairs.map(([line]) => line + end).join(''));
      assert.deepEqual(
        rolesOf(batch),
        pairs.map(([, role]) => role),
      );
    }
  }
});

test('runs cover the text, and a number on a line of its own turns up', () => {
  const pool = Object.values(TEXTS).flatMap((pairs) => pairs.map(([line]) => line));
  const texts = fc.oneof(
    fc.array(fc.constantFrom(...pool), { maxLength: 8 }),
    ...Object.values(TEXTS).map((pairs) => fc.subarray(pairs.map(([line]) => line))),
  );
  let read = 0;
  const holds = (lines, place) => {
    const at = place % (lines.length + 1);
    const text = lines.toSpliced(at, 0, '86420').join('\n');
    let batch;
    try {
      batch = solveBatch(text);
    } catch ({ problems }) {
      return assert.ok(problems.length > 0);
    }
    read++;
    const starts = batch.reading.map(({ from }) => from);
    const ends = batch.reading.map(({ to }) => to + 1);
    assert.deepEqual([...starts, lines.length + 2], [1, ...ends]);
    const isCase = batch.lines[batch.values.indexOf(86420n)] === at + 1;
    assert.ok(isCase || ['output', 'prose'].includes(rolesOf(batch)[at]));
  };
  fc.assert(fc.property(texts, fc.nat(), holds), { seed: 6, numRuns: 3000 });
  assert.ok(read > 1000);
});

describe("a spreadsheet's column", () => {
  const errors = ['#N/A', '#N/A (No match)', '#DIV/0!', '#NAME?', '#¡VALOR!', '#DĚLENÍ_NULOU!'];
  for (const cell of [...errors, '#NV', 'NaN']) {
    test(`${cell} is a problem, also above the first number`, () => {
      const lineOf = (text) => refusalOf(() => solveBatch(text)).problems[0].line;
      const texts = [`${cell}\n70`, `Size\n${cell}\n70`, `Size\n70\n${cell}`];
      assert.deepEqual(texts.map(lineOf), [1, 2, 3]);
    });
  }
  refuses('\nAda,70\nBo,71', ['2:1 not-a-number']);
  test('a first cell of words is named', () => {
    const [{ message }] = solveBatch('Size\nto do\n70\n71').notices;
    assert.match(message, /2 titles.*“to do”/);
  });
  reads('Size\n2\n70\n\n71', [70, 71], {
    count: 2,
    notices: ['blank-skipped', 'count-under-title', 'title-skipped'],
  });
  reads('n\n70\n\n71', [70, 71], { notices: ['blank-skipped', 'column-read'] });
  reads('Size\n""\n70\n71', [70, 71], {
    notices: ['blank-skipped', 'count-differs', 'title-skipped'],
  });
  for (const text of ['70\n7,5\n71', '70\n7,5\n7,1']) {
    test(`a decimal comma in ${JSON.stringify(text)} is pointed out`, () => {
      const notice = solveBatch(text).notices.find(({ code }) => code === 'line-split');
      assert.match(notice.message, /Line 2 /);
    });
  }
});

describe('rows and columns that may not line up', () => {
  reads('1\t70\n2\t71\t9', [1, 70, 2, 71, 9], { notices: ['line-split'] });
  reads('70 500\n7 100 200', [70, 500, 7, 100, 200], { notices: ['line-split'] });
  reads('70\n\n71\n72', [70, 71, 72], { notices: ['blank-skipped', 'count-differs'] });
  reads('\n70\n71\n\n', [70, 71], { notices: ['count-differs'] });
  reads('2\n\n70\n71', [70, 71], { count: 2 });
  refuses('row n age\n1 70 9\n2    9', ['3:1 ambiguous']);
  refuses('row n age\n1    9\n2 70 9', ['1:1 ambiguous']);
  reads('row,n,age\n1,70,9\n2,71', [70, 71], { notices: ['column-read'] });
});

describe('a header that ends in a stray separator', () => {
  for (const delimiter of [',', ';', '\t', ' ']) {
    for (const stray of [',', ';', '\t', '，', ' ;;']) {
      for (const rows of [
        ['row n', '1 70', '2 71'],
        ['n row', '70 1', '71 2'],
      ]) {
        const [header, ...body] = rows.map((row) => row.replace(' ', delimiter));
        reads([header + stray, ...body].join('\n'), [70, 71], { notices: ['column-read'] });
      }
    }
  }
});

describe('a text without cases', () => {
  for (const start of ['PK\x03\x04', new TextDecoder().decode(Buffer.from('d0cf11e0', 'hex'))]) {
    test(`a workbook that starts with ${JSON.stringify(start)} gets one sentence`, () => {
      const error = refusalOf(() => solveBatch(start + '\0\uFFFD 7 xl/\n'.repeat(500)));
      assert.equal(error.problems.length, 1);
      assert.match(error.message, /^This is a workbook.*CSV/);
    });
  }
  test('an empty batch asks for cases, not for one number', () => {
    const { code, message } = refusalOf(() => solveBatch(' \n'));
    assert.equal(code, 'empty');
    assert.match(message, /no cases/);
  });
});

describe('sums', () => {
  const column = { notices: ['column-read'] };
  for (const name of ['Grand Total', 'West Total', '**Total**', 'Sum of n', 'Summe', '總計', '']) {
    refuses(`who,n\nAda,70\nBo,71\n${name},141`, ['4:1 ambiguous']);
  }
  refuses('id,n\n1,70\n2,71\nAll,141', ['4:1 ambiguous']);
  refuses('area,who,n\nWest,Ada,70\nWest,Total,70', ['3:1 ambiguous']);
  refuses('n,who\n70,Ada\n70,Total', ['3:1 ambiguous']);
  reads('who,n\nAda,70\nBo,71\nCy,141', [70, 71, 141], column);
  reads('n,level\n70,easy\n71,average', [70, 71], column);
  reads('n,moves\n2,1\n3,2\n5,', [2, 3, 5], column);
});

describe('cells', () => {
  const column = { notices: ['column-read'] };
  reads('why,n\n"a,\nb",70\nc,71', [70, 71], column);
  reads('id;n\n1;70\u202f123', [70123], column);
  reads('#id/name,n\n1,70', [70], column);
  reads('# Rows: 1\nid,n\n1,70', [70], { notices: ['column-read', 'title-skipped'] });
  refuses('id;n\n1;70,123', ['2:3 ambiguous']);
  refuses('n = 70\nid,n\n1,71', ['2:1 not-a-number', '2:4 not-a-number']);
  refuses('n\twhy\n70\teven\n72\t"\n74\t"\n71\todd', ['4:1 ambiguous']);
  refuses('id,n,why\n1,70,"oh\n2,71,ok\n3,72,5"', ['3:1 ambiguous', '4:1 ambiguous']);
});

describe('characters', () => {
  reads('７０，８、９', [70, 8, 9]);
  for (const mark of '\u200b\u200e\u00ad') refuses(`70${mark}71`, ['1:1 ambiguous']);
  refuses('数：70\n71', ['1:1 not-a-number']);
});

describe('samples', () => {
  for (const text of [
    '// Input: 70\n// Output: true\n/* Input: 71 */',
    '1. Input: n = 70\n   Output: true\n2. Input: n = 71\n   Output: false',
    'Input: 70 Output: true\nInput: 71 Output: false',
    '<pre>Input: 70\nOutput: true</pre>\n<p><strong>Input:</strong> n = 71</p>',
    '示例 1：\n输入：n = 70\n输出：true\n示例 2：\n输入：n = 71\n输出：false',
    '样例输入一\n70\n样例输出一\nYES\n输入二：71\n输出二：NO',
    '输入数据 1\n70\n输出数据 1\nYES\n输入数据 2\n71\n输出数据 2\nNO\n样例输入2解释\n71 70',
    '输入样例一：\n70\n输出样例一：\nYES\n输入样例二：\n71',
    'Input: 70\nOutput: 1\nn = int(input())\n1\nInput: 71',
    'Input: 70\nOutput: 1\nExplanation:\nWith the input: 70, take 35.\nInput: 71',
  ]) {
    test(JSON.stringify(text), () => {
      const batch = solveBatch(text);
      assert.deepEqual([...batch.values], [70n, 71n]);
      assert.ok(batch.notices.some(({ code }) => code === 'samples-read'));
    });
  }
  for (const line of [
    'My Input: 71',
    'My Input (2): 71',
    '<b>My Input: 71</b>',
    '## My Input: 71 ##',
    '_My Input: 71_',
    '| My Input: 71 |',
    'Input value: 71',
    'Input II:\n71',
  ]) {
    refuses(`Input: 70\nOutput: 1\n${line}`, ['3:1 ambiguous']);
  }
  refuses('Input:\n70\nCase 2: 71', ['3:1 ambiguous']);
  reads('Input values\n70, 71', [70, 71], { notices: ['title-skipped'] });

  test('a statement with no sample gets one problem that says so', () => {
    const statement = [
      'Two friends play with a number N.',
      'Input Format',
      'Line 1 has T. Each later line has one N.',
      'Constraints',
      '1 <= N <= 10^9',
      'Print who wins.',
    ];
    const { problems } = refusalOf(() => solveBatch(statement.join('\n')));
    assert.equal(problems.length, 1);
    assert.match(problems[0].message, /no sample/);
  });
});
