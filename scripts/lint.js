// npm run lint: linters, format checks and types. With --write (npm run format) it only formats.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, filesIn, root, run, runPackage } from './lib/run.js';
import { needPackages, needTools } from './lib/setup.js';

const cFiles = ['src', 'tests/native', 'scripts/bench'].flatMap((folder) =>
  filesIn(folder, /\.[ch]$/),
);

// The drivers are compiled with a student's file, so they are only formatted.
const formatted = [...cFiles, ...filesIn('cli/solution/drivers', /\.(c|h|hpp)$/)];

const MOST_COLUMNS = 120;

/** The formatter wraps code, but leaves templates, strings and comments as they are. */
function checkLineLengths() {
  const sources = ['cli', 'scripts', 'web'].flatMap((folder) => filesIn(folder, /\.js$/));
  const faults = sources.flatMap((file) => {
    const lines = readFileSync(join(root, file), 'utf8').split('\n');
    return lines.flatMap((line, at) => (line.length > MOST_COLUMNS ? `${file}:${at + 1}` : []));
  });
  if (faults.length > 0) fail(`These lines pass ${MOST_COLUMNS} columns:\n${faults.join('\n')}`);
}

needPackages();
if (process.argv.includes('--write')) {
  await needTools('clang-format');
  runPackage('biome', ['check', '--write']);
  run('clang-format', ['-i', ...formatted]);
} else {
  await needTools('clang-format', 'clang-tidy', 'a C compiler');
  runPackage('biome', ['ci', '--error-on-warnings']);
  checkLineLengths();
  runPackage('tsc', []);
  run('clang-format', ['--dry-run', '--Werror', ...formatted]);
  const units = cFiles.filter((file) => file.endsWith('.c'));
  run('clang-tidy', ['--quiet', ...units, '--', '-std=c11', '-Isrc', '-Wno-unknown-attributes']);
}
