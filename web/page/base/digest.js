/**
 * Five letters and digits that stand for a text. The platform's digests need a secure page.
 * @param {string} text
 * @param {number} [most] Of a longer text, only this many characters count, spread evenly.
 */
export function digest(text, most = Infinity) {
  const stride = Math.max(1, text.length / most);
  let sum = text.length;
  for (let at = 0; at < text.length; at += stride)
    sum = (sum * 131 + text.charCodeAt(at)) % 60466169;
  return sum.toString(36).padStart(5, '0');
}
