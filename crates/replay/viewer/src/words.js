// Values as people read them.

const UNPRINTABLE = /[\p{Cc}\u00ad\u061c\u200b\u200e\u200f\ufeff\u2028-\u202e\u2060-\u2069]/gu;

/**
 * With escapes for what would reorder the text around it, or show as nothing.
 * @param {string} text
 */
export const printable = (text) => text.replace(UNPRINTABLE, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);

/**
 * With all its decimals, as far as a float holds them.
 * @param {number} amount
 */
export const exact = (amount) => String(Number(amount.toPrecision(15)));

/**
 * `7.5`, `412`, `12.3k`
 * @param {number} amount
 */
export function brief(amount) {
  if (amount < 10) return String(Number(amount.toFixed(amount < 1 ? 2 : 1)));
  const power = amount < 10_000 ? 0 : Math.min(Math.floor(Math.log10(amount) / 3), 4);
  return power ? Number((amount / 1000 ** power).toPrecision(3)) + " kMGT"[power] : String(Math.round(amount));
}

/**
 * `8.03 s`
 * @param {number} seconds
 */
export const duration = (seconds) => `${seconds.toFixed(2)} s`;

/**
 * `1:05`, or `1:05.30`
 * @param {number} seconds
 */
export function clock(seconds, decimals = 0) {
  const rounded = Number(seconds.toFixed(decimals));
  const rest = (rounded % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0");
  return `${Math.floor(rounded / 60)}:${rest}`;
}

/**
 * `Hc` for `hermit_crab`, `Kn` for `knight`
 * @param {string} kind
 */
export function initials(kind) {
  const [first = [], second] = kind.match(/\p{L}+/gu)?.map((word) => [...word]) ?? [];
  return (first[0] ?? "").toUpperCase() + (second?.[0] ?? first[1] ?? "");
}
