/** Safari fetches the address some time after the click, and may ask the reader first. */
const KEPT_MS = 60000;

/**
 * Saves a text, or bytes, as a file. The link is never put in the page, so no host sees its click.
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} [type]
 */
export function download(name, content, type = 'text/plain') {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
