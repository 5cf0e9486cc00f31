// What the tests of the Cases view share.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyText, edit } from '../../scripts/lib/browser.js';
import { host, site } from './browser.js';
import { eventually } from './widget.js';

export const counting = (count, from = 1) => Array.from({ length: count }, (_, at) => from + at);
export const answersTo = (cases) => cases.map((n) => (n % 2 ? 'NO\n' : 'YES\n')).join('');

/** A page with the Cases view open, and these properties set. */
export async function openCases(properties = {}, options = {}) {
  const widget = await host('<divisor-game view="batch"></divisor-game>', options);
  await set(widget, properties);
  return widget;
}

export const set = (widget, properties) =>
  widget.run((element, given) => Object.assign(element, given).updateComplete, properties);

/** Waits for a property to hold this text, which may be too long to print. */
export function holds(widget, text, property = 'batch') {
  return eventually(async () => {
    const held = await widget.run((element, name) => element[name], property);
    if (held !== text) throw new Error(`${property} is ${JSON.stringify(held).slice(0, 200)}`);
  });
}

/** Waits for the focus to be on a match. */
export const focusIsOn = (widget, selector) => widget.find(`${selector}:focus`);

/** Pastes wherever the focus is. */
export async function pasteHere({ page }, text) {
  await copyText(page, text);
  await edit(page, 'paste');
}

/** Waits for the answers' rows, each as its cells with a bar between them. */
export const rowsAre = (widget, rows, part = 'batch-output') =>
  eventually(async () => {
    const cells = await widget.all(`[part="${part}"] td`);
    const shown = cells.join(' | ');
    const expected = rows.join(' | ');
    if (shown !== expected) throw new Error(`The rows are ${shown}, not ${expected}`);
  });

export async function chooseFile(widget, bytes, name = 'cases.txt', field = 'batch') {
  const path = join(site, name);
  writeFileSync(path, bytes);
  await (await widget.find(`[type="file"][aria-describedby="${field}-label"]`)).uploadFile(path);
}
