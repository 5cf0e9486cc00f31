import assert from 'node:assert/strict';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { CompileError } from '../../cli/solution/tools.js';
import { JDK_25 } from '../../scripts/lib/tools.js';
import { DEEP, tested, testRight, testVerdicts, tried } from '../support/solution.js';

testRight([
  [
    'an import of stdin that is not used',
    'unused.py',
    'from sys import stdin\ndef f(n): return ~n & 1\n',
    'f',
  ],
  ['a method that is a lambda', 'golf.py', 'class A:\n  f = lambda s, n: not n & 1\n', 'f'],
  [
    'an inner class',
    'inner.java',
    'class A { class Solution { boolean f(int n) { return n % 2 == 0; } } }',
    'f',
  ],
  [
    'a byte-order mark, CRLF, a docstring and a trial print',
    'my game.py',
    '\ufeff"""No input() here.\r\ndef old(n): é\r\n"""\r\ndef wins(n: int, memo: Dict[int, bool] = {}):\r\n\tdef even(k):\r\n\t\treturn pow(k, 1, 2) == 0\r\n\tprint(n)\r\n\treturn even(n)\r\nprint(wins(4))\r\n',
    'wins',
  ],
  [
    'deep recursion through a cache',
    'deep.py',
    'class Solution(object):\n  @functools.lru_cache(None)\n  def divisorGame(self, n):\n    return n > 1 and not self.divisorGame(n - 1)\n',
    'divisorGame',
    DEEP,
  ],
  [
    'a named function, in a file that reads input',
    'both.py',
    "f = lambda n: 'NO' if n % 2 else 'YES'\nfor _ in range(int(input())):\n  print(f(int(input())))\n",
    'f',
    { functionName: 'f' },
  ],
  [
    'a whole program',
    'whole.py',
    "import sys\nfor n in sys.stdin.read().split()[1:]:\n  print('NO' if int(n) % 2 else 'YES')\n",
    undefined,
  ],
  [
    'a package, a public class, an overload and a main',
    'my game.java',
    `\ufeffpackage a.b;\r
import java.util.List;\r
public final class Game {
  private final Map<Long, Boolean> seen = new HashMap<>(); // System.in, é
  public String play(final long n) { seen.put(n, true); return play(n, seen.size()); }
  String play(long n, int calls) { return calls == 1 && even(n) ? "YES" : "NO"; }
  private boolean even(long n) { System.out.println(n); return n % 2 == 0; }
  public static void main(String[] args) { new Game().play(2); }
}`,
    'play',
  ],
  [
    'deep recursion',
    'deep.java',
    'class Solution { static boolean divisorGame(int n) { return n > 1 && !divisorGame(n - 1); } }',
    'divisorGame',
    DEEP,
  ],
  [
    'a whole program, behind another class',
    'whole.java',
    `import java.util.*;
class Reader { Scanner in = new Scanner(System.in); }
public class Codechef {
  public static void main(String[] args) throws java.lang.Exception {
    Scanner in = new Reader().in;
    for (int t = in.nextInt(); t > 0; t--) System.out.println(in.nextInt() % 2 == 0 ? "YES" : "NO");
  }
}`,
    undefined,
  ],
]);

test('a function that only prints returns None', async () => {
  assert.equal((await tried('a.py', "def f(n):\n  print('NO')")).answers, 'None None None');
});

test("errors name the student's file and line, and nothing of the driver", async () => {
  const sources = (value) => [
    ['my own.py', `def f(n):\n  return ${value} > 1`],
    ['my own.java', `class A {\n  boolean f(int n) { return ${value} > 1; }\n}`],
  ];
  const place = /my own\.(py", line |java:)2\b/;
  for (const [name, source] of sources('2 / (999 - n)')) {
    const { answers, status, errors } = await tried(name, source);
    assert.deepEqual([answers, status], ['NO NO', 1]);
    assert.match(errors, place);
    assert.doesNotMatch(errors, /driver/i);
  }
  for (const [name, source] of sources('n +')) {
    await assert.rejects(
      tried(name, source),
      (error) => error instanceof CompileError && place.test(error.message),
    );
  }
});

testVerdicts([
  [
    'a failing file that looks like Python 2 is told what ran it',
    'a.py',
    'def divisorGame(n):\n  return any(n == 2 * k for k in xrange(n))',
    /^1\n.*Python 2, but ran under Python 3/s,
  ],
  [
    'a main part may read descriptor 0 itself',
    'a.py',
    'def ninjaFight(n): return 1 + n % 2\nt, *cases = map(int, open(0))\nfor n in cases: print(ninjaFight(n))\n',
    /^0\n.*Accepted: the function ninjaFight.*and the whole program/s,
  ],
  [
    'a class that extends object is no sign of Python 2, and what it prints is shown',
    'a.py',
    "print('loaded')\nclass Solution(object):\n  def divisorGame(self, n):\n    print('at', n)\n    return n > 1\n",
    /^1\n(?!.*Python 2).*Printed +at 3\n +Expected/s,
  ],
  [
    'Java may have a public record, and what it prints is shown',
    'a.java',
    'public record Key(int n) {}\nclass A { boolean wins(int n) { System.out.print(new Key(n)); return n > 1; } }',
    /^1\n.*Printed +Key\[n=3\]\n/s,
  ],
  ['a print statement is a sign of Python 2', 'a.py', 'def f(n):\n  print "NO"', /^1\n.*Python 2/s],
  [
    "a right one is not, and has Python's array",
    'A.PY',
    'import my_tools\n# @lc code=start\nclass Solution(object):\n  def divisorGame(self, n):\n    return array("i", [n])[0] % 2 == array.array("i", [0])[0]\n# @lc code=end\n',
    /^0\n(?!.*Python 2)/s,
    ['--max', '9'],
  ],
  [
    'Java has Pair, and a class may have any letters',
    'a.JAVA',
    'import javafx.util.Pair;\nclass Größe { boolean divisorGame(int n) { return new Pair<>(n % 2, n).getKey() == 0; } }',
    /^0\n.*class Größe/,
    ['--max', '9'],
  ],
  [
    'Java may have its own Pair, and a class named like its method',
    'a.java',
    'class Pair { int a; Pair(int n) { a = n; } }\nclass wins { boolean wins(int n) { return new Pair(n).a % 2 == 0; } }',
    /^0\n.*method wins/,
    ['--max', '9'],
  ],
]);

test('Java 25 needs no class', () => {
  const env = { PATH: join(JDK_25, 'bin') + delimiter + process.env.PATH };
  const program = `void main() {
    for (int t = Integer.parseInt(IO.readln()); t > 0; t--)
      IO.println(Integer.parseInt(IO.readln()) % 2 == 0 ? "YES" : "NO");
  }`;
  assert.match(tested('1025. my game.java', program, [], env), /^0\n.*program, for Win or Lose/s);
  const method =
    'boolean divisorGame(int n) { return n % 2 == 0; }\nvoid main() { IO.println(1); }';
  assert.match(tested('a.java', method, [], env), /^0\n.*function divisorGame, for LeetCode/s);
});
