// The twin of fit.py.

/** @typedef {{words: number, closeness: number, values: Map<string, string>}} Fit */

const COSTS = LOG_RULES.costs;
const IMPOSSIBLE = 100000;
const UNNAMED = "_";

const messageWords = remembered((message) => wordsOf(message).slice(0, LIMITS.message_words), 32);

/**
 * @param {Pattern} pattern
 * @param {string} message
 * @returns {Fit | null}
 */
function fit(pattern, message) {
  const wanted = pattern.words.slice(0, LIMITS.signature_words);
  const given = mended(messageWords(message), wanted, message);
  if (pattern.words.every((word) => MATCH.generic.includes(word.text)) || !given.length) return null;
  const table = alignments(pattern, wanted, given);
  for (let row = table.length - 1; row > 0; row--) {
    const column = endOfFit(table, wanted, row);
    if (column === undefined) continue;
    const pairs = trace(table, wanted, given, row, column);
    if (!pairs.size || stopsAtAPivot(pairs, row, given)) return null;
    const closeness = 1 - table[row][column] / (row * COSTS.lost);
    return { words: row, closeness, values: valuesOf(pattern, pairs, given, message) };
  }
  return null;
}

/**
 * @param {Word[]} given
 * @param {Word[]} wanted
 * @param {string} message
 */
function mended(given, wanted, message) {
  /** @type {Word[]} */
  const words = [];
  for (const word of given) {
    const last = words.at(-1);
    const isCut = last && word.start === last.end + 1 && message[last.end] === "\n";
    if (isCut && wanted.some(({ text }) => text === last.text + word.text)) {
      words[words.length - 1] = { ...last, text: last.text + word.text, end: word.end, partial: false };
    } else {
      words.push(word);
    }
  }
  return words;
}

/** @param {number} words */
function slackOf(words) {
  const earned = Math.min(MATCH.slack * (words - MATCH.first_few), MATCH.most_slack * words);
  return Math.max(words > 2 ? COSTS.inflected : 0, earned);
}

/**
 * @param {number[][]} table
 * @param {Word[]} wanted
 * @param {number} row
 */
function endOfFit(table, wanted, row) {
  const costs = table[row];
  if (row === wanted.length || (row >= MATCH.sentences && wanted[row - 1].endsSentence)) {
    const least = Math.min(...costs);
    return least <= slackOf(row) ? costs.indexOf(least) : undefined;
  }
  const ends = row >= MATCH.opening ? [costs.length - 1, costs.length - 2] : [];
  return ends.find((column) => costs[column] <= COSTS.same_kind);
}

/**
 * @param {Word} word
 * @param {Word} other
 */
function exchange(word, other) {
  const { kind } = word;
  if (word.text === other.text) return word.quoted && other.partial ? IMPOSSIBLE : 0;
  if ((kind === "plain" || kind === "name") && word.root === other.root) return COSTS.inflected;
  if (kind === "type" || kind === "device") return kind === other.kind ? COSTS.same_kind : IMPOSSIBLE;
  if (kind === "library" || kind === "pivot" || other.kind === "pivot") return IMPOSSIBLE;
  if (kind === "name") return other.kind === "generic" ? IMPOSSIBLE : COSTS.renamed;
  return COSTS.replaced;
}

/** @param {Word} word */
function lossOf(word) {
  return isEssential(word) ? IMPOSSIBLE : word.kind === "generic" ? COSTS.lost_generic : COSTS.lost;
}

/**
 * @param {Pattern} pattern
 * @param {Word[]} wanted
 * @param {Word[]} given
 */
function alignments(pattern, wanted, given) {
  const insertions = given.map(({ kind }) => (kind === "pivot" || kind === "device" ? IMPOSSIBLE : COSTS.inserted));
  /** @type {number[][]} */
  const table = [new Array(given.length + 1).fill(0)];
  for (const [index, word] of wanted.entries()) {
    const [above, loss, isFree] = [table[index], lossOf(word), pattern.placeholders.has(index + 1)];
    const row = [above[0] + loss];
    given.forEach((other, column) => {
      const inserted = row[column] + (isFree ? 0 : insertions[column]);
      row.push(Math.min(above[column] + exchange(word, other), above[column + 1] + loss, inserted));
    });
    if (Math.min(...row) > slackOf(wanted.length)) break;
    table.push(row);
  }
  return table;
}

/**
 * @param {number[][]} table
 * @param {Word[]} wanted
 * @param {Word[]} given
 * @param {number} i
 * @param {number} j
 */
function trace(table, wanted, given, i, j) {
  /** @type {Map<number, number>} */
  const pairs = new Map();
  while (i && j) {
    if (table[i][j] === table[i][j - 1]) j--;
    else if (table[i][j] === table[i - 1][j - 1] + exchange(wanted[i - 1], given[j - 1])) pairs.set(--i, --j);
    else if (table[i][j] === table[i - 1][j] + lossOf(wanted[i - 1])) i--;
    else j--;
  }
  return pairs;
}

/**
 * @param {Map<number, number>} pairs
 * @param {number} count
 * @param {Word[]} given
 */
function stopsAtAPivot(pairs, count, given) {
  const [first, last] = [Math.min(...pairs.keys()), Math.max(...pairs.keys())];
  const [start, end] = [Math.min(...pairs.values()), Math.max(...pairs.values()) + 1];
  const before = first ? given.slice(Math.max(0, start - first - 1), start) : [];
  const after = last < count - 1 ? given.slice(end, end + count - last) : [];
  return [...before, ...after].some((word) => word.kind === "pivot");
}

/**
 * @param {Pattern} pattern
 * @param {Map<number, number>} pairs
 * @param {Word[]} given
 * @param {string} message
 */
function valuesOf(pattern, pairs, given, message) {
  /** @type {Map<string, string>} */
  const values = new Map();
  for (const [index, name] of pattern.placeholders) {
    const [before, after] = [pairs.get(index - 1), pairs.get(index)];
    if ((before === undefined && index > 0) || (after === undefined && index < pattern.words.length)) continue;
    const start = before === undefined ? 0 : given[before].end;
    const between = message.slice(start, after === undefined ? undefined : given[after].start);
    const isOpen = before === undefined || after === undefined;
    const pieces = strip(isOpen ? between.replaceAll(". ", "\n") : between, " \t\n").split("\n");
    const value = strip(pieces[before === undefined ? pieces.length - 1 : 0], " \t'\"`=:,.;");
    if (name !== UNNAMED && value.length > 0 && value.length <= 80) values.set(name, value);
  }
  return values;
}
