import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { root } from '../../scripts/lib/run.js';
import { host, site } from '../support/browser.js';
import { examplesIn } from '../support/docs.js';
import { printed, projectWith, tarball } from '../support/project.js';
import { appearing } from '../support/widget.js';

test("the docs' component is rendered on a server, and hydrated under StrictMode", async () => {
  const project = projectWith(tarball());
  writeFileSync(join(project, 'lesson.jsx'), examplesIn('embedding', 'jsx')[0]);
  const bundle = (imports, use, options) => {
    const contents = `import { StrictMode } from 'react'; import { Lesson } from './lesson.jsx'; ${imports};
      const app = <StrictMode><Lesson /></StrictMode>; ${use}`;
    const stdin = { contents, loader: 'jsx', resolveDir: project };
    return build({
      stdin,
      bundle: true,
      jsx: 'automatic',
      nodePaths: [join(root, 'node_modules')],
      ...options,
    });
  };
  await bundle(
    "import { renderToString } from 'react-dom/server'",
    'console.log(renderToString(app))',
    {
      platform: 'node',
      outfile: join(project, 'server.cjs'),
    },
  );
  await bundle(
    "import { hydrateRoot } from 'react-dom/client'",
    "window.root = hydrateRoot(document.querySelector('main'), app)",
    { outfile: join(site, 'client.js') },
  );

  const markup = printed(project, 'node', ['server.cjs']).trim();
  assert.match(markup, /<divisor-game n="12"/);
  const complaints = [];
  const before = (page) =>
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const widget = await host(`<main>${markup}</main><script src="client.js"></script>`, {
    head: '',
    before,
  });
  await widget.click('next');
  await widget.click('next');
  await appearing(widget.page, 'output::-p-text(2)');
  await widget.stepIs(2);
  await widget.click('play-pause');
  await widget.page.evaluate(() => window.root.unmount());
  assert.deepEqual(complaints, []);
});
