// A browser for the test file that imports this, and a copy of dist/ served on loopback.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch } from '../../scripts/lib/browser.js';
import { DIST } from '../../scripts/lib/dist.js';
import { serve } from '../../scripts/lib/serve.js';
import { scratchFolder } from './scratch.js';
import { eventually, Widget } from './widget.js';

const name = process.env.DIVISOR_GAME_BROWSER ?? 'chromium';

/** Test options for what only Chromium's driver can do: emulate media, or turn scripts off. */
export const chromiumOnly = { skip: name !== 'chromium' && 'The driver cannot do this here.' };

export const site = scratchFolder();
cpSync(DIST, site, { recursive: true });
export const { url, server } = await serve(site, 0);
export const fileUrl = `${pathToFileURL(site)}/`;

const downloads = scratchFolder();
const browser = await launch(name, downloads);
const pages = [];
const errors = [];

afterEach(async () => {
  for (const page of pages.splice(0)) await page.close();
  assert.deepEqual(errors.splice(0), []);
});

after(async () => {
  await browser.close();
  server.close();
});

/** Opens an address, and gives its first widget. An uncaught error in the page fails the test. */
export async function visit(address, { width = 900, before } = {}) {
  const page = await browser.newPage();
  pages.push(page);
  page.on(
    'pageerror',
    ({ message }) => /Content-Security-Policy/.test(message) || errors.push(message),
  );
  await page.setViewport({ width, height: 900 });
  await before?.(page);
  await page.goto(address);
  return new Widget(page);
}

/** Opens index.html with a fragment. */
export const open = (fragment = '', options) => visit(`${url}index.html#${fragment}`, options);

export const SCRIPT = '<script src="divisor-game.js"></script>';
let hosts = 0;

/** Opens an author's page. */
export function host(body, { head = SCRIPT, ...options } = {}) {
  const file = `host-${hosts++}.html`;
  const start =
    '<!doctype html><html lang="en"><title>A host</title><link rel="icon" href="icon.svg">';
  writeFileSync(join(site, file), `${start}${head}<body>${body}</body></html>`);
  return visit(url + file, options);
}

/** Waits for a download to hold this text. */
export async function assertDownloaded(file, text) {
  const path = join(downloads, file);
  await eventually(() => assert.ok(existsSync(path) && readFileSync(path, 'utf8') === text, path));
  rmSync(path);
}
