import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST } from '../../scripts/lib/dist.js';
import { root } from '../../scripts/lib/run.js';

test('npm start serves the page on loopback, with nothing on PATH', async (t) => {
  const server = spawn(process.execPath, [join(root, 'scripts/start.js')], {
    env: { PATH: '', PORT: '0' },
  });
  t.after(() => server.kill());
  const [printed] = await once(server.stdout, 'data');
  const [url] = String(printed).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.match(await (await fetch(url)).text(), /<divisor-game/);
  assert.equal(
    (await fetch(`${url}divisor-game.js`)).headers.get('content-type'),
    'text/javascript',
  );
  assert.equal((await fetch(`${url}missing.html`)).status, 404);
});

test('the script is ASCII, and its styles are minified', () => {
  const script = readFileSync(join(DIST, 'divisor-game.js'));
  assert.ok(script.every((byte) => byte < 128));
  assert.match(String(script), /:host\{display:block;/);
});
