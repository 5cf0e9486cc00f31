// A view is one folder, and says truly which settings it uses.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/run.js';
import { host, visit } from '../support/browser.js';
import { scratchFolder } from '../support/scratch.js';

test('without the Cases folder and its line in the list, the widget builds and runs', async () => {
  const copy = scratchFolder();
  for (const name of [
    'web',
    'wasm',
    'cli',
    'scripts',
    'LICENSE',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
  ]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  rmSync(join(copy, 'web/views/batch'), { recursive: true });
  const list = join(copy, 'web/views/index.js');
  writeFileSync(list, readFileSync(list, 'utf8').replace(/.*\/batch\/.*\n/, ''));
  execFileSync(process.execPath, ['scripts/build.js', '--keep-wasm'], { cwd: copy });

  const widget = await visit(pathToFileURL(join(copy, 'dist/index.html')).href);
  await widget.has('tab', 'data-view', ['single', 'trace', 'play', 'table']);
  for (const view of ['trace', 'play', 'table', 'single']) await widget.tab(view);
  await widget.winnerIs(1);
});

// A value for each setting that is not its default.
const OTHER = {
  n: '15',
  players: 'A, B',
  hideAnswer: true,
  batch: '7',
  answers: 'NO',
  format: '1-2',
  firstNumber: 'case',
  strategy: 'subtract-one',
  opening: '1',
  step: 2,
  opponent: 'person',
  moves: '1 1',
  fill: 'reader',
  rules: 'no-one',
};

test("a view's snapshot keeps exactly the settings that change what it draws", async () => {
  const widget = await host('<divisor-game></divisor-game>');
  const { untried, stale } = await widget.run(async ({ constructor: Game }, other) => {
    const drawn = async (settings) => {
      const element = Object.assign(new Game(), settings);
      document.body.replaceChildren(element);
      await element.updateComplete;
      return element.shadowRoot.textContent;
    };
    const stale = [];
    for (const views of Object.keys(Game.pieces)) {
      const kept = Object.assign(new Game(), other, { views }).snapshot([views]);
      for (const [key, value] of Object.entries(other)) {
        let matters = false;
        for (const base of [{ views }, { views, hideAnswer: true }, { views, opening: [2] }]) {
          matters ||= (await drawn(base)) !== (await drawn({ ...base, [key]: value }));
        }
        if (matters !== kept.has(Game.settings[key].attribute)) stale.push(`${views}: ${key}`);
      }
    }
    return { stale, untried: Object.keys(Game.settings).filter((key) => !(key in other)) };
  }, OTHER);
  assert.deepEqual(stale, []);
  assert.deepEqual(untried, ['views', 'show', 'view', 'labels', 'autoplay']);
});
