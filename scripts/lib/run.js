// Finding files and programs, and running programs from the project's root.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const windows = process.platform === 'win32';

/**
 * The files under a folder, by their paths from the project's root.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesIn(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((name) => pattern.test(name))
    .sort();
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const endings = windows ? ['.exe', '.cmd', '.bat'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/**
 * Runs a program, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env) {
  // Windows starts batch files, such as npm and emcmake, only through its shell.
  const shell = windows && /\.(cmd|bat)$/.test(which(program) ?? '');
  const { status, error } = spawnSync(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: 'inherit',
    shell,
  });
  if (status !== 0) fail(`${program} failed. ${error?.message ?? ''}`);
}

/**
 * Runs a command that one of the project's npm packages provides.
 * @param {string} command
 * @param {string[]} args
 */
export function runPackage(command, args) {
  run('npm', ['exec', '--no', '--', command, ...args]);
}

/**
 * Runs the test files whose paths match. Those of tests/browser share a process and a browser.
 * @param {RegExp} pattern
 * @param {Record<string, string>} [env]
 */
export function runTests(pattern, env, processes = availableParallelism() + 1) {
  const files = filesIn('tests', /\.test\.js$/).filter((file) => pattern.test(file));
  const shared = files.filter((file) => file.startsWith('tests/browser/'));
  mkdirSync(join(root, 'build'), { recursive: true });
  const shares = shared.slice(0, processes).map((_, share) => {
    const own = shared.filter((_, index) => index % processes === share);
    const entry = `build/browser-${share}.test.js`;
    writeFileSync(join(root, entry), own.map((file) => `import '../${file}';\n`).join(''));
    return entry;
  });
  const all = [...shares, ...files.filter((file) => !shared.includes(file))];
  run(
    process.execPath,
    ['--test', `--test-concurrency=${processes}`, '--test-reporter=spec', ...all],
    env,
  );
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
