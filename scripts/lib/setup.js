// Installs what a script needs. This file and its imports use only what comes with Node.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fail, root, run, which } from './run.js';
import { JDK_25, tools, WINDOWS_NODE } from './tools.js';

/** @type {Record<string, string[][]>} The last command takes the packages' names. */
const INSTALL = {
  'apt-get': [['update'], ['install', '-y', '--no-install-recommends']],
  dnf: [['install', '-y']],
  pacman: [['-S', '--needed', '--noconfirm']],
  brew: [['install']],
};

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** Installs the npm packages, unless they are there in the locked versions. */
export function needPackages() {
  const { packages } = readJson('package-lock.json');
  const names = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  const installed = names.every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return (
      existsSync(join(root, manifest)) && readJson(manifest).version === packages[folder].version
    );
  });
  if (!installed) run('npm', ['ci', '--include=dev', '--ignore-scripts']);
}

/**
 * Installs the missing ones of these system tools, with consent. Without it, prints the command
 * and ends the script.
 * @param {(keyof typeof tools)[]} names
 */
export async function needTools(...names) {
  const missing = names.filter((name) => !tools[name].present());
  if (missing.length === 0) return;
  console.error(`Not found: ${missing.join(', ')}.`);

  const manager = Object.keys(INSTALL).find((name) => which(name)) ?? '';
  /** @param {keyof typeof tools} name */
  const packagesOf = (name) =>
    manager && (tools[name].packages[manager.replace('-get', '')] ?? tools[name].packages.all);
  const unpackaged = missing.filter((name) => !packagesOf(name));
  if (unpackaged.length > 0) {
    fail(`Install ${unpackaged.join(', ')} on PATH, then try again: see docs/development.md.`);
  }

  const isRoot = process.getuid?.() === 0;
  const sudo = isRoot || manager === 'brew' ? [] : ['sudo'];
  const commands = INSTALL[manager].map((args) => [...sudo, manager, ...args]);
  commands.at(-1)?.push(...new Set(missing.flatMap((name) => packagesOf(name).split(' '))));
  const line = commands.map((words) => words.join(' ')).join(' && ');
  const consent = process.stdin.isTTY ? await ask(`Run \`${line}\`? [y/N] `) : isRoot;
  if (!consent) fail(`Run this, then try again:\n\n  ${line}\n`);

  for (const [program, ...args] of commands)
    run(program, args, { DEBIAN_FRONTEND: 'noninteractive' });
  const left = missing.filter((name) => !tools[name].present());
  if (left.length > 0)
    fail(`Installed, but not yet on PATH: ${left.join(', ')}. Open a new shell.`);
}

/** Installs Wine, and conda-forge's Node for Windows in build/. */
export async function needWindowsNode() {
  await needTools('Wine');
  if (existsSync(WINDOWS_NODE)) return;
  await installFromCondaForge(dirname(WINDOWS_NODE), ['--platform', 'win-64', 'nodejs=20']);
}

/** Installs conda-forge's JDK 25 in build/. */
export async function needJdk25() {
  if (!existsSync(join(JDK_25, 'bin/javac'))) await installFromCondaForge(JDK_25, ['openjdk=25']);
}

/** @param {string} folder @param {string[]} what */
async function installFromCondaForge(folder, what) {
  await needTools('micromamba');
  const source = ['--override-channels', '--channel', 'conda-forge'];
  // micromamba refuses a folder that an interrupted run has left.
  rmSync(folder, { recursive: true, force: true });
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, ...source, ...what]);
}

/** @param {string} question */
async function ask(question) {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(question);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
