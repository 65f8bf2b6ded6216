// The twin of analyse.py.

const ANALYSIS = SEARCH_RULES.analysis;
const CHINESE = new RegExp(ANALYSIS.chinese);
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
  return text.match(new RegExp(ANALYSIS.token, "g")) ?? [];
}

/** @param {string} token */
function tokenTerms(token) {
  if (CHINESE.test(token)) {
    return Array.from({ length: Math.max(1, token.length - 1) }, (_, start) => token.slice(start, start + 2));
  }
  const segments = token.split(".");
  const found = segments.length > 1 ? [segments.slice(-2).join(".").toLowerCase()] : [];
  for (const segment of segments) {
    const parts = (segment.match(new RegExp(ANALYSIS.part, "g")) ?? []).filter((part) => part.length > 1);
    found.push(...new Set([segment, ...parts].map(stem)));
  }
  return found;
}

/** @param {string} word */
function stem(word) {
  word = word.toLowerCase();
  for (const { pattern, suffix } of STEMS) {
    const match = pattern.exec(word);
    if (match) word = match[1] + suffix;
  }
  return word;
}
