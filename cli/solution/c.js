// C and C++. A function is compiled between a prelude and its call, and linked with driver.c.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { warn } from '../io/terminal.js';
import { mayBeItsFault, SANITIZERS, TRAPS, verdictOnMemory } from './memory.js';
import { PROSE, typedFunctions } from './outline.js';
import { compile, driver, findTool, invoke } from './tools.js';

/** @import { Source } from './index.js' */

const windows = process.platform === 'win32';
/** 256 MB of stack. On Linux, the driver asks for it. */
const STACK = { win32: ['-Wl,--stack,268435456'], darwin: ['-Wl,-stack_size,0x10000000'] }[
  /** @type {string} */ (process.platform)
];
/** @type {Record<string, number>} */
const BITS = {
  short: 15,
  int: 31,
  int32_t: 31,
  unsigned: 32,
  uint32_t: 32,
  long: windows ? 31 : 63,
  'long long': 63,
  int64_t: 63,
  double: 53,
};
// Not `cin.tie(0)`, which many put into a function for speed.
const READS =
  /\b(?:scanf(?:_s)?|getchar\w*|gets|stdin|STDIN_FILENO)\b|\bcin\b(?!\s*\.\s*(?:tie|sync))|\bread\s*\(\s*0/;

const UNCHECKED = 'Memory was not fully checked:';
const STANDARDS = ['2b', '2a', '1z', '11'].map((year) => ['-x', 'c++', `-std=gnu++${year}`]);

export const c = language('C', ['gcc', 'clang', 'cc'], [['-x', 'c']], 'prelude.h');
export const cpp = language('C++', ['g++', 'clang++', 'c++'], STANDARDS, 'prelude.hpp');

/**
 * @param {string} name
 * @param {string[]} compilers
 * @param {string[][]} dialects Flags, the newest first.
 * @param {string} prelude
 * @returns {import('./index.js').Language}
 */
function language(name, compilers, dialects, prelude) {
  const provided = `#include "${driver(prelude).replaceAll('\\', '/')}"\n`;

  /** The compiler, with the first of these flags that it can build with. @param {Source} source */
  async function compilerFor({ folder }, /** @type {string[][]} */ choices) {
    const { program } = await findTool(`a ${name} compiler`, compilers, ['--version']);
    const empty = join(folder, 'empty.c');
    writeFileSync(empty, 'int main(void) { return 0; }\n');
    for (const flags of choices) {
      const { status } = await invoke([program, ...flags, empty, '-o', `${empty}.exe`]);
      if (status === 0) return { program, flags };
    }
    return { program, flags: [] };
  }

  /** @param {Source} source @param {string[]} args */
  async function compileCopy(source, args, start = '', ending = '') {
    const { file, text, folder } = source;
    const { program, flags } = await compilerFor(source, dialects);
    const copy = join(folder, 'solution');
    writeFileSync(copy, `${start}#line 1 ${JSON.stringify(file)}\n${text}\n${ending}`);
    const headers = ['-iquote', dirname(file), '-idirafter', driver('')];
    return compile([program, ...flags, '-O2', '-DONLINE_JUDGE', ...headers, copy, ...args]);
  }

  /** @param {Source} source */
  const check = (source) => compileCopy(source, ['-fsyntax-only', '-w'], provided);

  /** @type {import('./index.js').Language['build']} */
  async function build(source, target, judge) {
    const { flags: checks = [] } =
      judge === 'leetcode' ? await compilerFor(source, [...SANITIZERS, TRAPS]) : {};
    const sanitized = SANITIZERS.includes(checks);
    const program = join(source.folder, sanitized ? 'checked.exe' : 'program.exe');
    const returns = judge === 'leetcode' ? '-Werror=return-type' : '-Wreturn-type';
    const args = [returns, ...checks, '-o', program, '-lm', ...(STACK ?? [])];
    if (judge === 'leetcode' && !sanitized) args.push('-D_GLIBCXX_ASSERTIONS');
    const printed = await (target
      ? compileCopy(source, [driver('driver.c'), ...args], provided, callOf(target))
      : compileCopy(source, args)
    ).catch(async (error) => {
      // Without our call behind it, an unclosed brace is reported in the student's own lines.
      if (target) await check(source);
      throw error;
    });
    const notes = printed.split(/\r?\n/).filter((line) => line.endsWith('[-Wreturn-type]'));
    const caveat = notes[0] && 'Fix the warning first: a function can end without “return”.';
    if (!sanitized) {
      if (judge === 'leetcode') notes.push(`${UNCHECKED} this compiler has no AddressSanitizer.`);
      return { command: [program], notes, caveat };
    }
    // LeetCode does not report leaks.
    process.env.ASAN_OPTIONS = 'detect_leaks=0';
    return {
      command: [program],
      explain: (ran) => (ran.status === 0 ? undefined : verdictOnMemory(source, ran.errors)),
      async rebuildAfter(ran) {
        if (!mayBeItsFault(ran)) return undefined;
        warn(`${UNCHECKED} the checks cost time and stack, so the test goes on without them.`);
        return (await build(source, target)).command;
      },
    };
  }

  return {
    name,
    prose: PROSE,
    readsInput: (code) => /\bmain\s*\(/.test(code) && READS.test(code),
    functions: typedFunctions,
    bits: ({ type = '' }, code) =>
      /#\s*define\s+int\b/.test(code) ? undefined : BITS[type.replace(/ int$|^std::/, '')],
    check,
    build,
  };
}

/** @param {import('./index.js').Target} target */
function callOf({ name, owners, prefix = '' }) {
  const owner = owners.join('::');
  const object = owner && `std::unique_ptr<${owner}>(new ${owner}())->`;
  const call = `${object}${name}(divisor_game_n)`;
  const body = /\bvoid$/.test(prefix)
    ? `${call}; divisor_game_say('=', "void");`
    : `divisor_game_answer(${call});`;
  return `\n#line 1 "the call of ${name}"\nvoid divisor_game_call(divisor_game_number divisor_game_n) { ${body} }\n`;
}
