import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { FORMATS } from '../../web/solver/options.js';
import { game, refusalOf } from '../support/package.js';
import { reads, refuses } from '../support/parser.js';

const { solveBatch } = game;

test("the judges' samples, in all four formats", () => {
  for (const text of ['2\n9\n2\n', '2\n1\n4\n']) {
    const formats = [undefined, '1-2', 'true-false', 'alice-bob'];
    assert.deepEqual(
      formats.map((format) => solveBatch(text, { format }).output),
      ['NO\nYES\n', '2\n1\n', 'false\ntrue\n', 'Bob\nAlice\n'],
    );
  }
});

test("every format's words are written whole", () => {
  assert.equal(solveBatch('9 2', { format: '1-0' }).output, '0\n1\n');
  for (const [format, { wins, loses }] of Object.entries(FORMATS)) {
    assert.equal(solveBatch('9 2', { format }).output, `${loses}\n${wins}\n`);
  }
});

test('a result is plain data', () => {
  const fields = Object.values(Object.getOwnPropertyDescriptors(solveBatch('5 6')));
  assert.ok(fields.every((field) => 'value' in field));
});

test('values outlast later calls', () => {
  const first = solveBatch('5 6');
  const second = solveBatch('7 8');
  refusalOf(() => solveBatch('9 ten'));
  assert.deepEqual(
    [first.values, second.values],
    [BigUint64Array.of(5n, 6n), BigUint64Array.of(7n, 8n)],
  );
});

test('unknown options and what is not text are refused', () => {
  for (const options of [{ format: 'YES' }, { firstNumber: true }]) {
    assert.equal(refusalOf(() => solveBatch('7', options)).code, 'invalid-option');
  }
  assert.equal(refusalOf(() => solveBatch([7])).code, 'not-a-number');
});

test('a problem has its place and its text', () => {
  const [{ message, ...problem }] = refusalOf(() => solveBatch('7\r\n\u00a0😀é')).problems;
  assert.deepEqual(problem, {
    code: 'not-a-number',
    line: 2,
    column: 2,
    start: 4,
    end: 7,
    text: '😀é',
  });
  assert.match(message, /😀é/);
});

describe('the count', () => {
  reads('3\n70\n71\n72', [70, 71, 72], { count: 3 });
  reads('3\n70 71 72', [70, 71, 72], { count: 3 });
  reads('"2"\r"70"\r"71"', [70, 71], { count: 2 });
  reads('2,,\n70,,\n71,,\n', [70, 71], { count: 2 });
  reads('2 70 71', [2, 70, 71], { notices: ['count-not-alone'] });
  reads('2,\n70,\n71', [2, 70, 71], { notices: ['count-not-alone'] });
  reads('[\n2\n70\n71\n]', [2, 70, 71], { notices: ['count-not-alone'] });
  reads('3\n70\n71', [3, 70, 71], { notices: ['count-differs'] });
  reads('3 70', [3, 70]);
  reads('2 70 71', [70, 71], { count: 2, firstNumber: 'count' });
  reads('2\n70\n71', [2, 70, 71], { firstNumber: 'case' });
  reads('n = 1\nn = 70', [1, 70], { firstNumber: 'count' });
  reads('n =\n1\nn =\n70', [1, 70]);
  reads("'T' = 1, n = [70]\nT=2 71 72", [70, 71, 72], { count: 3, firstNumber: 'case' });
  refuses('3\n70\n71', ['1:1 count-mismatch'], { firstNumber: 'count' });
  refuses('T = 1\n70\n71\nT = 2\n72', ['1:5 count-mismatch', '4:5 count-mismatch']);
});

describe('separators and thousands', () => {
  reads('70;\u200b71\u200b 72\u3000(73) {74}\t‘75’ `76`', [70, 71, 72, 73, 74, 75, 76]);
  reads('[700,701,702]', [700, 701, 702]);
  reads('"[700,701]"', [700, 701]);
  reads('["700,701", "702"]', [700701, 702]);
  reads('5,10,100,200', [5, 10, 100, 200]);
  reads('1000,200', [1000, 200]);
  reads('700, 701', [700, 701]);
  reads('700,001 5\u00a0000', [700001, 5000]);
  refuses('700,701,702', ['1:1 ambiguous']);
  refuses('700\u00a0701', ['1:1 ambiguous']);
  refuses('1,050,2,075', ['1:1 ambiguous']);
  refuses('"12,34,567"', ['1:2 ambiguous']);
  refuses('"1 234 567"', ['1:2 ambiguous']);
  refuses('(10^9)+7', ['1:7 not-a-number']);
  refuses('[1,000]', ['1:4 out-of-range']);
  refuses('[70, 71\n72 x', ['1:1 not-a-number', '2:4 not-a-number']);
  refuses('1) 70', ['1:2 not-a-number']);
  refuses('\ufeff7x 0\u20287.5', ['1:1 not-a-number', '1:4 out-of-range', '2:1 not-whole']);
  for (const text of ['', ' \r\n', ',;[]""', '```\n```']) refuses(text, ['1:1 empty']);
});

describe('titles', () => {
  const skipped = { count: 1, notices: ['count-under-title', 'title-skipped'] };
  reads('# Homework 2\nmy own cases\n1\n70', [70], skipped);
  reads('Übung 3\n1\n70', [70], skipped);
  reads('测试\n1\n70', [70], skipped);
  reads('"Set 2",,\n1,,\n70,,', [70], skipped);
  reads('Test cases\n70, 71', [70, 71], { notices: ['title-skipped'] });
  reads('~~~ text\n1\n70\n~~~', [70], { count: 1 });
  reads('Cases\n2\n70 71', [70, 71], { count: 2, notices: ['title-skipped'] });
  reads('My test cases\nn = 70', [70], { notices: ['title-skipped'] });
  reads('Test cases:\n70 71', [70, 71], { notices: ['title-skipped'] });
  reads('Values of N\n70, 71, 72', [70, 71, 72], { notices: ['title-skipped'] });
  refuses('```n=70\n71\n```', ['1:3 not-a-number']);
  refuses('cases: 70\n71', ['1:1 not-a-number']);
  refuses('solve(70)\n71', ['1:1 not-a-number']);
  refuses('70\nand\n71', ['2:1 not-a-number']);
  refuses('१२\n70', ['1:1 not-a-number']);
  refuses('no numbers here', ['1:1 not-a-number']);
});

describe('tables', () => {
  const column = { notices: ['column-read'] };
  reads('N\n1\n70', [1, 70], column);
  reads('name;n;note\nAda;70;"a; b"\n;;\nBo;71', [70, 71], {
    notices: ['blank-skipped', 'column-read'],
  });
  reads('"id","n"\n"1","70,123"', [70123], column);
  reads(',n\n0,70\n1,71', [70, 71], column);
  reads('"","n"\n"1",70\n"2",71', [70, 71], column);
  reads('n\n70 71 72', [70, 71, 72], { notices: ['title-skipped'] });
  for (const title of ['Values of N:', 'Values of N: ', 'My values: ']) {
    reads(`${title}\n70 71\n72 73`, [70, 71, 72, 73], { notices: ['rows-read', 'title-skipped'] });
  }
  refuses('Test case  N\n1  70\n2  71', ['1:1 ambiguous']);
  refuses('   n\n1  70\n2  71', ['1:1 ambiguous']);
  refuses('n\n70,5\n71,5', ['1:1 ambiguous']);
  refuses('n\n1 234\n12 500\n7', ['1:1 ambiguous']);
  reads('case  n\n1     70\n2     71', [70, 71], column);
  reads('Results\n\nid\tn\n1\t10^2 + 1', [101], { notices: ['column-read', 'title-skipped'] });
  reads('70 71\n72 73', [70, 71, 72, 73], { notices: ['rows-read'] });
  refuses('id,size\n1,70', ['1:1 ambiguous']);
  reads('n:\n1\n70', [1, 70], column);
  refuses('n\nabout 9\n70\n71', ['2:1 not-a-number']);
  refuses('n\nN/A\n1\n70', ['2:1 not-a-number']);
  refuses('n\n"2,5"', ['2:1 ambiguous']);
  refuses('   n  wins\n0  70  1', ['2:1 ambiguous']);
  refuses('id\tn\n1 70', ['2:1 not-a-number']);
  refuses('name,n\nAda,#N/A\nBo,70', ['2:5 not-a-number']);
  refuses('id,n\n1,70\n2,71\nTotal,141', ['4:1 ambiguous']);
  refuses('n,n\n70,71', ['1:1 ambiguous']);
  refuses('id,n\n1,70\n2,1,000', ['3:1 ambiguous']);
  refuses('id,n\n1,70,71', ['2:1 ambiguous']);
  refuses('n\n70\n71,72', ['3:1 ambiguous']);
  refuses('id,n\n1,70\n2,\n3,x', ['3:1 not-a-number', '4:3 not-a-number']);
});

describe("a judge's page", () => {
  const notices = ['samples-read'];
  const lines = (...all) => all.join('\n');
  reads(lines('**Sample Input 1 :**', '```', '1', '70', '```', '### SAMPLE OUTPUT', '1'), [70], {
    count: 1,
    notices,
  });
  reads(lines('Sample Input 1', 'Copy', '2', '70 71', 'Sample Output 1', '1', '2'), [70, 71], {
    count: 2,
    notices,
  });
  reads(lines('Example 1: Input: n = 70', 'Output: true', '- **Input:** N = 71'), [70, 71], {
    notices,
  });
  reads(
    lines(
      ...[
        '1200. Take a Divisor',
        'time limit: 1 second',
        'Input',
        'The first line has t (1 ≤ t ≤ 100).',
      ],
      ...['Output', 'Print 1 or 2.', 'Examples', 'inputCopy', '1', '70', 'outputCopy', '1'],
      ...['inputCopy', '2', '71', '72', 'outputCopy', '2', '1', 'Note', 'From 70, take 35.'],
    ),
    [70, 71, 72],
    { count: 3, notices },
  );
  reads(
    lines(
      ...['Input Format:', 'One line with T = 5 at most.', 'Sample Input 1:', '1', '70'],
      ...['Explanation for Sample Input 1:', "'N' = 70 is even.", 'Constraints:', '1 <= N <= 10^9'],
    ),
    [70],
    { count: 1, notices },
  );
  for (const heading of [
    'Sample Input 2 -',
    'Sample Input (2):',
    'Sample Input-2:-',
    'Input (stdin)',
    '**Input 2.**',
    'Sample Input [2]',
    'Sample Input 1.2',
    'Sample Input 1-2',
    'Second Sample Input',
    'Fourth Sample Input',
    '2. Sample Input',
    'Sample Input 001',
    'Input[2]:',
    'Test [2] Input',
  ]) {
    reads(
      lines('Input: n = 70', 'Expected', '1', heading, 'n = 71', 'Your Output', '2'),
      [70, 71],
      {
        notices,
      },
    );
  }
  reads(lines('Test Case 1:', '**Input: n = 70**', 'Test Case 2:', 'Input n = 71'), [70, 71], {
    notices,
  });
  reads(lines('Example of a move: 6 to 3', 'Input', '- One N', 'Sample Input', 'n = 70'), [70], {
    notices,
  });
  reads('Input [70, 71]\nInput 2 - 72 73', [70, 71, 72, 73], { notices });
  for (const unclear of [
    'Input 70 71 72',
    'Sample Input 70, 71',
    'Sample Input [70] [71]',
    'Input (70) 71',
    'Input [70]\n71',
    'Input 70 "71"',
    'Input 70 +71',
    'Input 1.000.000\n71',
    'Input 700\n71',
  ]) {
    refuses(unclear, ['1:1 ambiguous']);
  }
  for (const line of ['Second input: 70', '2) Input: n = 70', '2. Input:\n70']) {
    refuses(lines('Sample Input', 'n = 70', 'Output', '1', line), ['5:1 ambiguous']);
  }
  for (const prose of ['First input is 70.', '1. Input: the number n.', '1. Input 70 is even.']) {
    reads(lines('Sample Input', 'n = 70', 'Explanation', prose), [70], { notices });
  }
  refuses('Input:\nn = 70\nSecond test:\n71', ['3:1 not-a-number', '3:8 not-a-number']);
  refuses(lines('Input Output', '1', '70', '1'), ['1:7 not-a-number']);
  refuses(lines('Input: x = 70', 'Example 2:', 'Input: n = 71'), [
    '1:8 not-a-number',
    '1:10 not-a-number',
  ]);
  refuses(lines('Sample Input', 'Output', '70', 'Sample Input', '71'), ['1:1 not-a-number']);
  refuses(lines('Input:-70'), ['1:7 out-of-range']);
  refuses(lines('Input: seventy', 'Output: true', 'Input: 71'), ['1:8 not-a-number']);
  refuses(lines('70', 'Output:', '1'), ['2:1 not-a-number']);
});
