// The twin of private_patterns.py. The site puts PRIVATE_RULES and CREDENTIAL_RULES before this file.

/** @typedef {[number, number]} Span */

const LOOK_BACK = 200;

/** @type {Map<string, RegExp>} */
const COMPILED = new Map();

/**
 * @param {string} source
 * @param {string} flags
 */
function compiled(source, flags) {
  const key = `${flags} ${source}`;
  if (!COMPILED.has(key)) COMPILED.set(key, new RegExp(source, flags));
  return /** @type {RegExp} */ (COMPILED.get(key));
}

/**
 * @param {string | undefined} source
 * @param {string} text
 */
function holds(source, text, { mindsCase = false } = {}) {
  return !!source && compiled(source, mindsCase ? "" : "i").test(text);
}

/**
 * Python's Pattern.finditer.
 * @param {string} source
 * @param {string} text
 */
function matchesOf(source, text, { mindsCase = false } = {}) {
  return text.matchAll(compiled(source, mindsCase ? "dgm" : "dgim"));
}

/**
 * Python's Pattern.match.
 * @param {string} source
 * @param {string} text
 * @param {number} place
 */
function matchAt(source, text, place, { mindsCase = false } = {}) {
  return Object.assign(compiled(source, mindsCase ? "dmy" : "dimy"), { lastIndex: place }).exec(text);
}

/**
 * Python's Match.span. With no group given, it is that of the last group that took part.
 * @param {RegExpMatchArray} match
 * @param {number} [group]
 * @returns {Span}
 */
function spanOf(match, group) {
  const spans = /** @type {RegExpIndicesArray} */ (match.indices);
  return group === undefined ? spans.filter(Boolean).slice(-1)[0] : spans[group];
}

/**
 * @param {string} text
 * @param {number} place
 */
function lineBefore(text, place) {
  const part = text.slice(Math.max(0, place - LOOK_BACK), place);
  return part.slice(part.lastIndexOf("\n") + 1);
}
