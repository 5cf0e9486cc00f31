// C and C++. A function is compiled between a prelude and its call, and linked with driver.c.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { warn } from '../io/terminal.js';
import { PROSE, typedFunctions } from './outline.js';
import * as sanitizer from './sanitizer.js';
import { compile, driver, findTool, invoke } from './tools.js';

/** @import { Source } from './source.js' */

const windows = process.platform === 'win32';
/** 256 MB of stack. On Linux, the driver asks for it. */
const STACK =
  { win32: ['-Wl,--stack,268435456'], darwin: ['-Wl,-stack_size,0x10000000'] }[
    /** @type {string} */ (process.platform)
  ] ?? [];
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
/** The compiler's warnings that are shown, and what each means. */
const WARNINGS = [
  { flag: /\[-Wreturn-type\]$/, meaning: 'a function can end without “return”' },
  { flag: /\[-W[a-z-]*uninitialized\]$/, meaning: 'a variable may be read before it has a value' },
];
const STANDARDS = ['2b', '2a', '1z', '11'].map((year) => ['-x', 'c++', `-std=gnu++${year}`]);

/** Builds run side by side, so each has its own files. @param {string} folder */
const newFolderIn = (folder) => mkdtempSync(join(folder, 'build-'));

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

  /**
   * The compiler, with the first of these flags that it can build an empty program with.
   * @param {Source} source
   * @param {string[][]} choices
   * @param {(program: string) => Promise<boolean>} [works] A further test of that program.
   */
  async function compilerFor({ folder }, choices, works = async () => true) {
    const { program } = await findTool(`a ${name} compiler`, compilers, ['--version']);
    const empty = join(newFolderIn(folder), 'empty.c');
    writeFileSync(empty, 'int main(void) { return 0; }\n');
    for (const flags of choices) {
      const { status } = await invoke([program, ...flags, empty, '-o', `${empty}.exe`]);
      if (status === 0 && (await works(`${empty}.exe`))) return { program, flags };
    }
    return { program, flags: [] };
  }

  /** @param {Source} source @param {string[]} args */
  async function compileCopy(source, args, start = '', ending = '') {
    const { file, text, folder } = source;
    const { program, flags } = await compilerFor(source, dialects);
    const copy = join(newFolderIn(folder), 'solution');
    writeFileSync(copy, `${start}#line 1 ${JSON.stringify(file)}\n${text}\n${ending}`);
    const headers = ['-iquote', dirname(file), '-idirafter', driver('')];
    return compile([program, ...flags, '-O2', '-DONLINE_JUDGE', ...headers, copy, ...args]);
  }

  /** @param {Source} source */
  const check = (source) => compileCopy(source, ['-fsyntax-only', '-w'], provided);

  /**
   * @param {Source} source
   * @param {import('./index.js').Target | undefined} target
   * @param {string[]} flags
   * @returns {Promise<import('./index.js').Built>}
   */
  async function buildWith(source, target, flags) {
    const program = join(newFolderIn(source.folder), 'program.exe');
    const args = ['-Wreturn-type', '-Wuninitialized', ...flags, '-o', program, '-lm', ...STACK];
    const printed = await (target
      ? compileCopy(source, [driver('driver.c'), ...args], provided, callOf(target))
      : compileCopy(source, args)
    ).catch(async (error) => {
      // Without our call behind it, an unclosed brace is reported in the student's own lines.
      if (target) await check(source);
      throw error;
    });
    return { command: [program], ...warningsAbout(source.file, printed) };
  }

  /** @type {import('./index.js').Language['build']} */
  async function build(source, target, judge) {
    if (judge !== 'leetcode') return buildWith(source, target, []);

    Object.assign(process.env, sanitizer.SANITIZER_OPTIONS);
    const { flags } = await compilerFor(source, sanitizer.CHECKS, sanitizer.runsReliably);
    const checksMemory = flags === sanitizer.BOTH_SANITIZERS;
    const checks = checksMemory ? flags : [...flags, '-D_GLIBCXX_ASSERTIONS'];
    // The sanitizers hide some of the warnings, so those come from the plain build.
    const [plain, checked] = await Promise.all([
      buildWith(source, target, ['-Werror=return-type']),
      buildWith(source, target, checks),
    ]);
    if (!checksMemory) plain.warnings?.push(`${UNCHECKED} AddressSanitizer does not work here.`);
    let hasWarned = false;
    return {
      ...plain,
      command: checked.command,
      explain: (run) => sanitizer.verdictOfSanitizer(source, run),
      withoutChecksAfter(run) {
        if (!sanitizer.mayBeTheirFault(run)) return undefined;
        if (!hasWarned)
          warn(`${UNCHECKED} a run that is too slow or too deep is repeated unchecked.`);
        hasWarned = true;
        return plain.command;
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

/** @param {string} file @param {string} printed By the compiler. */
function warningsAbout(file, printed) {
  const own = printed.split(/\r?\n/).filter((line) => line.startsWith(`${file}:`));
  const warnings = own.filter((line) => WARNINGS.some(({ flag }) => flag.test(line)));
  const first = WARNINGS.find(({ flag }) => flag.test(warnings[0] ?? ''));
  return { warnings, caveat: first && `Fix the warning first: ${first.meaning}.` };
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
