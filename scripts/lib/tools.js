// The system's programs that the scripts need: how to tell that each is there, and its package.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root, which } from './run.js';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';

export const WINDOWS_NODE = join(root, 'build/windows-node/node.exe');
/** The first Java that takes a file with only `void main()`. */
export const JDK_25 = join(root, 'build/jdk-25');

/** Where the tests run Node for Windows, in Wine. */
export const suitsWine = process.platform === 'linux' && process.arch === 'x64';

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
  return process.env.CHROMIUM ?? which(...names) ?? [MAC_CHROME].find(existsSync);
}

export function findFirefox() {
  return process.env.FIREFOX ?? which('firefox-esr', 'firefox') ?? [MAC_FIREFOX].find(existsSync);
}

/** CMake's name for the build tool that is on PATH. Emscripten cannot use a plain make on Windows. */
export function findGenerator() {
  if (process.platform !== 'win32' && which('make')) return 'Unix Makefiles';
  if (which('ninja', 'ninja-build')) return 'Ninja';
  return which('mingw32-make') && 'MinGW Makefiles';
}

/** @param {string} program @param {string[]} args */
const printed = (program, args) => spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';

/** Emscripten's own clang cannot link a native fuzzer, and neither can one without its runtime. */
function hasFuzzer() {
  const folder = printed('clang', ['-print-runtime-dir']).trim();
  const names = ['', '-x86_64', '-aarch64', '_osx'].map((end) => `libclang_rt.fuzzer${end}.a`);
  return folder && names.some((name) => existsSync(`${folder}/${name}`));
}

/**
 * A tool is there if any of its programs is on PATH, or if its own check says so.
 * @param {string | (() => unknown)} programs
 * @param {Record<string, string>} packages By package manager. `all` is for those not named.
 */
const tool = (programs, packages) => ({
  present: typeof programs === 'string' ? () => which(...programs.split(' ')) : programs,
  packages,
});

const hasEmscripten = () => which('emcc') && which('emcmake');
// macOS has a javac that only says that there is no JDK.
const hasJdk = () => printed('javac', ['--version']).startsWith('javac');
const hasMaterial = () => printed('mkdocs', ['build', '--help']).includes('material');
const hasWebKit = () => which('WebKitWebDriver') && which('xvfb-run') && which('xauth');

export const tools = {
  CMake: tool('cmake', { all: 'cmake' }),
  'Make or Ninja': tool(findGenerator, { all: 'make' }),
  Emscripten: tool(hasEmscripten, { all: 'emscripten', dnf: '' }),
  'a C compiler': tool('cc', { apt: 'gcc libc6-dev', dnf: 'gcc libasan libubsan', pacman: 'gcc' }),
  'a C++ compiler': tool('g++', { apt: 'g++', dnf: 'gcc-c++', pacman: 'gcc' }),
  'a JDK': tool(hasJdk, {
    apt: 'default-jdk-headless',
    dnf: 'java-latest-openjdk-devel',
    pacman: 'jdk-openjdk',
    brew: 'temurin',
  }),
  Python: tool('python3', { all: 'python3', pacman: 'python' }),
  Chromium: tool(findChromium, { all: 'chromium', brew: 'google-chrome' }),
  Firefox: tool(findFirefox, { all: 'firefox', apt: 'firefox-esr' }),
  Git: tool('git', { all: 'git' }),
  'MkDocs Material': tool(hasMaterial, { apt: 'mkdocs mkdocs-material', brew: 'mkdocs-material' }),
  Sphinx: tool('sphinx-build', { all: 'python3-sphinx', pacman: 'python-sphinx', brew: '' }),
  WebKit: tool(hasWebKit, { apt: 'webkit2gtk-driver xvfb xauth' }),
  Wine: tool(() => which('wine') && which('wineserver'), {
    all: 'wine',
    apt: 'wine wine64',
    brew: '',
  }),
  micromamba: tool('micromamba', { brew: 'micromamba' }),
  'clang-format': tool('clang-format', {
    all: 'clang-format',
    dnf: 'clang-tools-extra',
    pacman: 'clang',
  }),
  'clang-tidy': tool('clang-tidy', {
    apt: 'clang-tidy',
    dnf: 'clang-tools-extra',
    pacman: 'clang',
  }),
  libFuzzer: tool(hasFuzzer, { all: 'clang compiler-rt', apt: 'clang libclang-rt-dev', brew: '' }),
  'GNU factor': tool('factor gfactor', { all: 'coreutils' }),
};
