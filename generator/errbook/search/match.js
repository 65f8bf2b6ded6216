// The twin of match.py.

/** @typedef {{error: LoggedError, signature: string, values: Map<string, string>, strength: number}} Match */

/**
 * @param {Card} card
 * @param {Query} query
 */
function bestMatch(card, query) {
  /** @type {Match | null} */
  let best = null;
  const types = query.messages.flatMap((error) => [error.type, ...typesWithin(error.body)]).filter(Boolean);
  const framework = card.id.split("/")[0];
  const sameFramework =
    [null, framework].includes(query.log.framework) || !FRAMEWORKS.has(framework) || framework === "numpy";
  for (const [typeName, message] of card.signatures) {
    const pattern = parseSignature(message);
    const sameType = !typeName || typeName === "Error" || !types.length || types.includes(bare(typeName));
    for (const error of query.messages) {
      const found = fit(pattern, error.type ? `${error.type}: ${error.body}` : error.body);
      if (!found || !isDistinctive(pattern, error, query)) continue;
      const isTelling = found.closeness === 1 && pattern.words.length >= MATCH.telling;
      const strength = found.closeness * pattern.words.length;
      if (((sameType && sameFramework) || isTelling) && (!best || strength > best.strength)) {
        best = { error, signature: message, values: found.values, strength };
      }
    }
  }
  return best;
}

/**
 * @param {Pattern} pattern
 * @param {LoggedError} error
 * @param {Query} query
 */
function isDistinctive(pattern, error, query) {
  if (pattern.words.length >= SEARCH_RULES.rank.brief) return true;
  const hasError = query.log.errors.length > 0;
  if (hasError && (pattern.placeholders.size || pattern.words.some((word) => word.essential))) return true;
  return 2 * pattern.words.length >= wordsOf(hasError ? error.message.split("\n")[0] : error.body).length;
}

/**
 * @param {Card} card
 * @param {Query} query
 * @param {LoggedError} error
 */
function resemblance(card, query, error) {
  const given = pairsOf(`${query.log.code}\n${error.message}`);
  const shares = card.seen.map(pairsOf).map((seen) => {
    const common = [...given].filter((pair) => seen.has(pair)).length;
    return (2 * common) / (given.size + seen.size || 1);
  });
  return Math.max(0, ...shares);
}

/** @param {string} text */
function pairsOf(text) {
  /** @type {string[]} */
  const pieces = text.match(/\w+|[^\w\s]/gu) ?? [];
  return new Set(pieces.slice(1).map((second, index) => `${pieces[index]} ${second}`));
}
