// Finding files and programs, and running programs from the project's root.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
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
 * Runs Node's test runner on some folders of tests/.
 * @param {string[]} folders
 * @param {Record<string, string>} [env]
 */
export function runTests(folders, env) {
  const files = folders.flatMap((folder) => filesIn(`tests/${folder}`, /\.test\.js$/));
  run(process.execPath, ['--test', '--test-reporter=spec', ...files], env);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
