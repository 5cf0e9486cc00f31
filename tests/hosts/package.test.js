import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { publint } from 'publint';
import { host, site } from '../support/browser.js';
import { examplesIn } from '../support/docs.js';
import { printed, projectWith, repository, tarball, typeErrors } from '../support/project.js';
import { scratchFolder } from '../support/scratch.js';

const TYPED = `
  import { analyze, DivisorGameError, solveBatch, solveExactly, type Trace, winner } from 'divisor-game';
  import type { Labels } from 'divisor-game/element';
  import 'divisor-game/element';

  const player: 1 | 2 = winner('7');
  const values: BigUint64Array = solveBatch('7', { format: '1-2' }).values;
  const length: number | null = analyze(7n).moves[0].length;
  const game: Promise<Trace> = solveExactly(7, { onProgress: (fraction) => fraction.toFixed() });
  const line = (error: unknown) => error instanceof DivisorGameError && error.problems[0].line;
  const labels: Labels = { verdict: '{player}!' };
  document.createElement('divisor-game').labels = labels;
  document.body.addEventListener('divisor-game-change', ({ detail }) => detail.n.length);
  document.body.addEventListener('divisor-game-answer', ({ detail }) => detail.correct.valueOf());
  document.body.addEventListener('divisor-game-done', ({ detail }) => detail.mistakes.toFixed());
  // @ts-expect-error
  solveBatch('7', { format: 'maybe' });
  // @ts-expect-error
  document.createElement('divisor-game').hideAnswer = 'yes';`;

const sources = { tarball: tarball(), 'git URL': `git+${pathToFileURL(repository())}` };

for (const version of [10, 11, 12]) {
  test(`the documented installation works with npm ${version}`, () => {
    const { PATH } = process.env;
    const tools = join(projectWith(`npm@${version}`), 'node_modules/.bin');
    const project = scratchFolder();
    writeFileSync(join(project, 'package.json'), '{}');
    const script = examplesIn('api', 'sh')[0]
      .replaceAll('/path/to/divisor-game', repository())
      .replaceAll('/path/to/your-project', project);
    const check =
      'npm --version; node -e "import(\'divisor-game\').then((game) => console.log(game.winner(9)))"';
    const output = printed(project, 'sh', ['-ec', `${script}\n${check}`], {
      PATH: `${tools}:${PATH}`,
    });
    assert.match(output, new RegExp(`\\n${version}\\.[\\d.]+\\n2\\n$`));
  });
}

for (const [name, source] of Object.entries(sources)) {
  describe(`installed from a ${name}, with no compiler`, () => {
    const project = projectWith(source);
    const resolve = (path) => createRequire(join(project, 'index.js')).resolve(path);
    const node = (script) => printed(project, 'node', ['--input-type=module', '-e', script]);

    test('every example of docs/api.md gives what it says', () => {
      for (const example of examplesIn('api', 'js')) {
        const checks = example.replace(
          /^\s*(.*); \/\/ → (.*)$/gm,
          'assert.deepEqual($1, $2); checked++;',
        );
        const output = node(
          `import assert from 'node:assert/strict'; let checked = 0; ${checks} console.log(checked)`,
        );
        assert.equal(Number(output), example.split('→').length - 1);
      }
    });

    test('the element is harmless on a server', () => {
      assert.equal(
        node(
          "console.log(Object.keys(await import('divisor-game/element')) + '', typeof document)",
        ),
        'DivisorGameElement undefined\n',
      );
    });

    test('it bundles with no configuration', async () => {
      const entry = join(project, 'app.js');
      writeFileSync(
        entry,
        "import 'divisor-game/element'; import { winner } from 'divisor-game'; document.title = winner(9);",
      );
      await build({ entryPoints: [entry], bundle: true, outfile: join(site, 'app.js') });
      const widget = await host('<divisor-game></divisor-game>', {
        head: '<script src="app.js"></script>',
      });
      await widget.shows(/12 − 3 = 9/, '.facts dd');
      assert.equal(await widget.page.title(), '2');
    });

    test('it type-checks under strict TypeScript', () => {
      writeFileSync(join(project, 'app.ts'), TYPED);
      for (const module of [['nodenext'], ['preserve', '--moduleResolution', 'bundler']]) {
        assert.equal(typeErrors(project, 'app.ts', '--module', ...module), '');
      }
    });

    test('its files are reached by path', () => {
      assert.match(
        readFileSync(resolve('divisor-game/dist/divisor-game.js'), 'utf8'),
        /customElements/,
      );
      assert.ok(resolve('divisor-game/dist/custom-elements.json'));
    });

    test('publint is clean', async () => {
      const { messages } = await publint({
        pkgDir: join(project, 'node_modules/divisor-game'),
        pack: false,
      });
      assert.deepEqual(messages, []);
    });
  });
}
