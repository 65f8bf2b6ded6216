// The twin of signature.py.

/**
 * @typedef {{text: string, start: number, end: number, essential: boolean, quoted: boolean, partial: boolean}} Word
 * @typedef {{words: Word[], placeholders: Map<number, string>}} Pattern
 * @typedef {{closeness: number, values: Map<string, string>}} Fit
 */

const MATCH = LOG_RULES.match;
const PIVOTS = new Set(MATCH.pivots);
const IMPOSSIBLE = -100000;

/**
 * @param {string} text
 * @returns {Word[]}
 */
function wordsOf(text) {
  return [...text.matchAll(everywhere(PATTERNS.word))]
    .filter((match) => match[1])
    .map((match) => {
      const [start, end] = [match.index, match.index + match[0].length];
      const word = match[1].toLowerCase() === "can't" ? "cannot" : match[1].toLowerCase();
      const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
      const [opens, closes] = [/['"`]$/.test(before), /^['"`]/.test(after)];
      const joined = PATTERNS.joined.test(`${before}\0${after}`);
      const essential = (opens && (closes || joined)) || PIVOTS.has(word) || PATTERNS.name.test(match[1]);
      return { text: word, start, end, essential, quoted: opens && closes, partial: joined || opens !== closes };
    });
}

/**
 * @param {Word} word
 * @param {Word} other
 */
function isMetBy(word, other) {
  return word.text === other.text && !(word.quoted && other.partial);
}

/**
 * @param {string} message
 * @returns {Pattern}
 */
function parseSignature(message) {
  /** @type {Word[]} */
  const words = [];
  const placeholders = new Map();
  const text = fold(message);
  let [literal, position] = ["", 0];
  for (const match of text.matchAll(everywhere(PATTERNS.placeholder))) {
    literal += text.slice(position, match.index);
    position = match.index + match[0].length;
    if (match[1]) {
      words.push(...wordsOf(literal));
      placeholders.set(words.length, [placeholders.get(words.length), match[1]].filter(Boolean).join(", "));
      literal = "";
    } else {
      literal += "<";
    }
  }
  return { words: [...words, ...wordsOf(literal + text.slice(position))], placeholders };
}

/** @param {string} body */
function typesWithin(body) {
  return [...body.matchAll(everywhere(PATTERNS.type_within))].map((match) => match[1] ?? `${match[2]}Error`);
}

/**
 * @param {Pattern} pattern
 * @param {string} message
 * @returns {Fit | null}
 */
function fit(pattern, message) {
  const wanted = pattern.words.slice(0, LIMITS.signature_words);
  const given = wordsOf(message).slice(0, LIMITS.message_words);
  if (pattern.words.every((word) => MATCH.generic.includes(word.text)) || !given.length) return null;
  const table = alignments(pattern, wanted, given);
  let row = wanted.length;
  let column = table[row].indexOf(Math.max(...table[row]));
  const slack = Math.max(0, Math.min(MATCH.slack * (row - MATCH.first_few), MATCH.most_slack * row));
  if (table[row][column] < row * MATCH.word - slack) {
    do row--;
    while (row >= MATCH.opening && !table[row].slice(-2).includes(row * MATCH.word));
    if (row < MATCH.opening) return null;
    column = table[row][given.length] === row * MATCH.word ? given.length : given.length - 1;
  }
  const pairs = trace(table, wanted, given, row, column);
  if (stopsAtAPivot(pairs, row, given)) return null;
  const closeness = table[row][column] / (wanted.length * MATCH.word);
  return { closeness, values: valuesOf(pattern, pairs, given, message) };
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
  return [...before, ...after].some((word) => PIVOTS.has(word.text));
}

/**
 * @param {Pattern} pattern
 * @param {Word[]} wanted
 * @param {Word[]} given
 */
function alignments(pattern, wanted, given) {
  /** @type {number[][]} */
  const table = [new Array(given.length + 1).fill(0)];
  wanted.forEach((word, index) => {
    const above = table[index];
    const missing = word.essential ? IMPOSSIBLE : 0;
    const free = pattern.placeholders.has(index + 1);
    const row = [above[0] + missing];
    given.forEach((other, column) => {
      const inserted = free ? 0 : PIVOTS.has(other.text) ? IMPOSSIBLE : -MATCH.insertion;
      const best = Math.max(above[column + 1] + missing, row[column] + inserted);
      row.push(isMetBy(word, other) ? Math.max(best, above[column] + MATCH.word) : best);
    });
    table.push(row);
  });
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
    const paired = isMetBy(wanted[i - 1], given[j - 1]) && table[i][j] === table[i - 1][j - 1] + MATCH.word;
    if (table[i][j] === table[i][j - 1]) j--;
    else if (paired) pairs.set(--i, --j);
    else if (table[i][j] === table[i - 1][j]) i--;
    else j--;
  }
  return pairs;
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
    if (value.length > 0 && value.length <= 80) values.set(name, value);
  }
  return values;
}
