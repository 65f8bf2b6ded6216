// The twin of query.py.

/**
 * @typedef {{weight: number, shown: string, translated: boolean}} Term
 * @typedef {{log: Log, isLog: boolean, messages: LoggedError[], terms: Map<string, Term>}} Query
 */

const QUERY = SEARCH_RULES.query;

/**
 * @param {string} text
 * @param {ShardedIndex} index
 * @returns {Promise<Query>}
 */
async function readQuery(text, index) {
  const log = readLog(text);
  const simplified = CHINESE.test(log.text) ? await index.simplified() : new Map();
  const isLong = log.text.length > QUERY.typed_characters || log.text.split("\n").length > QUERY.typed_lines;
  const tail = log.text.slice(-QUERY.tail);
  const messages = log.errors.length ? log.errors : [{ type: null, message: tail, body: tail }];
  const [first, ...others] = messages.map((error) =>
    normalise(`${error.type ?? ""} ${error.message}`.replace(new RegExp(ANALYSIS.path, "g"), " "), simplified),
  );
  const sources = [
    { source: first, weight: 1 },
    ...(isLong ? [] : [{ source: normalise(log.text, simplified), weight: 1 }]),
    { source: normalise(log.code, simplified), weight: QUERY.code },
    ...others.map((source) => ({ source, weight: QUERY.secondary })),
  ];
  /** @type {Map<string, Term>} */
  const terms = new Map();
  for (const { source, weight } of sources) {
    for (const token of tokensOf(source)) {
      for (const term of tokenTerms(token)) {
        if (terms.size < QUERY.terms && !terms.has(term)) {
          const shown = CHINESE.test(term) ? term : token;
          const share = QUERY.fillers.includes(shown.toLowerCase()) ? QUERY.filler : 1;
          terms.set(term, { weight: weight * share, shown, translated: false });
        }
      }
    }
  }
  const isLog = isLong || log.errors.length > 0;
  const translated = isLog ? [] : translations(first, await index.glossary());
  return { log, isLog, messages, terms: new Map([...translated, ...terms]) };
}

/**
 * @param {string} text
 * @param {[string, string][]} glossary
 */
function translations(text, glossary) {
  const stems = ` ${tokensOf(text).map(stem).join(" ")} `;
  /** @type {Map<string, Term>} */
  const terms = new Map();
  for (const [zh, en] of glossary) {
    const found = text.includes(zh) ? en.split(" ") : stems.includes(` ${en} `) ? tokensOf(zh).flatMap(tokenTerms) : [];
    for (const term of found) {
      if (!terms.has(term)) terms.set(term, { weight: QUERY.translation / found.length, shown: zh, translated: true });
    }
  }
  return terms;
}
