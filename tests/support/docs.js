import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

/** One section of a page in docs/, or the whole page. */
export function docText(page, heading) {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  return heading ? text.split('\n## ').find((section) => section.startsWith(`${heading}\n`)) : text;
}

/** Its code blocks in one language. */
export function examplesIn(page, language, heading) {
  const blocks = [...docText(page, heading).matchAll(/```(\w+)\n(.*?)```/gs)];
  const examples = blocks.filter((block) => block[1] === language).map((block) => block[2]);
  assert.ok(examples.length > 0, `No ${language} in ${page}`);
  return examples;
}
