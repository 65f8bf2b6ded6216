// The twin of analyse.py.

const ANALYSIS = SEARCH_RULES.analysis;
const CHINESE = new RegExp(ANALYSIS.chinese);
const [TOKEN, PART, FOLDERS] = [ANALYSIS.token, ANALYSIS.part, ANALYSIS.path].map((source) => new RegExp(source, "g"));
const STEMS = ANALYSIS.stems.map(([source, suffix]) => ({ pattern: new RegExp(source), suffix }));

/**
 * @param {string} text
 * @param {Map<string, string>} simplified
 */
function normalise(text, simplified) {
  return fold(text).replace(everywhere(CHINESE), (character) => simplified.get(character) ?? character);
}

/**
 * @param {string} text
 * @returns {string[]}
 */
function tokensOf(text) {
  return text.match(TOKEN) ?? [];
}

/** @param {string} token */
function tokenTerms(token) {
  if (CHINESE.test(token)) {
    return Array.from({ length: Math.max(1, token.length - 1) }, (_, start) => token.slice(start, start + 2));
  }
  const segments = token.split(".");
  const found = segments.length > 1 ? [segments.slice(-2).join(".").toLowerCase()] : [];
  for (const segment of segments) {
    found.push(...new Set([stem(segment), ...unitsOf(segment).filter((part) => part.length > 1)]));
  }
  return found;
}

/**
 * @param {string} token
 * @returns {string[]}
 */
function partsOf(token) {
  return token.match(PART) ?? [];
}

/** @param {string} token */
function unitsOf(token) {
  return CHINESE.test(token) ? [...token] : partsOf(token).map(stem);
}

const stem = remembered((original) => {
  let word = original.toLowerCase().replaceAll("_", "") || original;
  for (const { pattern, suffix } of STEMS) {
    const match = pattern.exec(word);
    if (match) word = match[1] + suffix;
  }
  return word;
}, 50000);
