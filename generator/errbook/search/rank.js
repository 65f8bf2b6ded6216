// The twin of rank.py.

/**
 * @typedef {{score: number, covered: number, words: Map<string, number>}} Tally
 * @typedef {{card: Card, title: string, summary: string, score: number, reasons: string[], match: boolean}} Hit
 * @typedef {{type: string | null, message: string, framework: string | null}} ReadError
 * @typedef {{verdict: "match" | "related" | "none", hits: Hit[], error: ReadError | null}} Answer
 */

const RANK = SEARCH_RULES.rank;
const SHOWN_WORDS = 6;
/** @type {Tally} */
const NO_TALLY = { score: 0, covered: 0, words: new Map() };

/**
 * @param {Query} query
 * @param {ShardedIndex} index
 * @param {string} language
 * @param {number} limit
 * @returns {Promise<Answer>}
 */
async function rank(query, index, language, limit) {
  const [{ tallies, total }, shares] = await Promise.all([scoreText(query, index), anchorShares(query, index)]);
  const tallyOf = (/** @type {number} */ entry) => tallies.get(entry) ?? NO_TALLY;
  const promise = [...shares]
    .filter(([, share]) => share >= RANK.anchor_share)
    .map(([entry, share]) => /** @type {const} */ ([entry, Math.min(share, 100) * (1 + tallyOf(entry).score)]));
  /** @type {Map<number, Match>} */
  const matches = new Map();
  const comparisons = highest(promise, RANK.candidates).map(async ([entry]) => {
    const match = bestMatch(await index.card(entry), query);
    if (match) matches.set(entry, match);
  });
  await Promise.all(comparisons);
  const floor = total * RANK[matches.size ? "coverage_beside_match" : query.isLog ? "coverage_log" : "coverage_typed"];
  const scores = new Map([...tallies].filter(([, t]) => t.covered >= floor).map(([entry, t]) => [entry, t.score]));
  const bestText = [...tallies.values()].reduce((best, tally) => Math.max(best, tally.score), 0);
  for (const [entry, match] of matches) {
    const likeness = resemblance(await index.card(entry), query, match.error);
    scores.set(entry, bestText + match.strength + 10 * likeness + tallyOf(entry).score / (bestText + 1));
  }
  const order = highest([...scores], limit);
  const hits = await Promise.all(
    order.map(async ([entry, score]) =>
      hitOf(await index.card(entry), score, tallyOf(entry), matches.get(entry), language),
    ),
  );
  const error = query.log.errors.length ? (matches.get(order[0]?.[0])?.error ?? query.log.errors[0]) : null;
  return {
    verdict: matches.size ? "match" : hits.length ? "related" : "none",
    hits,
    error: error && { type: error.type, message: error.message, framework: query.log.framework },
  };
}

/**
 * @template {number | string} Key
 * @param {(readonly [Key, number])[]} scored
 * @param {number} count
 */
function highest(scored, count) {
  return scored.sort(([a, x], [b, y]) => Math.round(y * 1e6) - Math.round(x * 1e6) || (a < b ? -1 : 1)).slice(0, count);
}

/**
 * @param {number} holders
 * @param {number} size
 */
function rarity(holders, size) {
  return Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
}

/**
 * @param {Query} query
 * @param {ShardedIndex} index
 */
async function scoreText(query, index) {
  const { size } = await index.layout();
  const [ofFramework, ...lists] = await Promise.all([
    query.isLog && query.log.framework ? index.postings(stem(query.log.framework)) : [],
    ...[...query.terms.keys()].map((term) => index.postings(term)),
  ]);
  /** @type {Map<number, Tally>} */
  const tallies = new Map();
  let total = 0;
  [...query.terms.values()].forEach((term, position) => {
    const weight = term.weight * rarity(Math.max(1, lists[position].length), size);
    total += term.translated ? 0 : weight;
    for (const [entry, impact] of lists[position]) {
      const tally = tallies.get(entry) ?? { score: 0, covered: 0, words: new Map() };
      const gain = (weight * impact) / 100;
      tally.score += gain;
      tally.covered += weight;
      tally.words.set(term.shown, (tally.words.get(term.shown) ?? 0) + gain);
      tallies.set(entry, tally);
    }
  });
  for (const [entry, impact] of ofFramework) {
    const tally = tallies.get(entry);
    if (tally) tally.score += (QUERY.framework * rarity(ofFramework.length, size) * impact) / 100;
  }
  return { tallies, total };
}

/**
 * @param {Query} query
 * @param {ShardedIndex} index
 */
async function anchorShares(query, index) {
  const words = query.messages.flatMap((error) => wordsOf(`${error.type ?? ""} ${error.body}`).map((word) => word.text));
  const anchors = [...new Set(words)].slice(0, 2 * QUERY.terms).map((word) => ANCHOR + word);
  /** @type {Map<number, number>} */
  const shares = new Map();
  for (const [entry, share] of (await Promise.all(anchors.map((anchor) => index.postings(anchor)))).flat()) {
    shares.set(entry, (shares.get(entry) ?? 0) + share);
  }
  return shares;
}

/**
 * @param {Card} card
 * @param {number} score
 * @param {Tally} tally
 * @param {Match | undefined} match
 * @param {string} language
 * @returns {Hit}
 */
function hitOf(card, score, tally, match, language) {
  const phrases = SEARCH_RULES.reasons[language];
  const phrase = (/** @type {string} */ template, /** @type {string[]} */ parts) =>
    template.replace(/\{\}/g, () => parts.shift() ?? "");
  const words = highest([...tally.words], SHOWN_WORDS).map(([word]) => word);
  const reasons = match
    ? [
        phrase(phrases.signature, [match.signature.replaceAll("<<", "<")]),
        ...[...match.values].map((pair) => phrase(phrases.value, pair)),
      ]
    : [phrase(phrases.words, [words.join(", ")])];
  const shown = language in card.titles ? language : Object.keys(card.titles)[0];
  return { card, title: card.titles[shown], summary: card.summaries[shown], score, reasons, match: Boolean(match) };
}
