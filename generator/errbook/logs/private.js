// The twin of private.py and redact.py, without a base's own patterns: a site must not publish those.
// PRIVATE_RULES is private.toml, which the site puts before this file.

/** @typedef {{start: number, end: number, kind: string}} Private */

const LOOK_BACK = 200;

/**
 * @param {string | undefined} source
 * @param {string} text
 */
function holds(source, text) {
  return !!source && new RegExp(source, "im").test(text);
}

/** @param {string} text */
function narrowed(text) {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
}

/**
 * @param {string} text
 * @returns {Generator<Private>}
 */
function* shownByContext(text) {
  const { rules, names, public: known, stand_ins } = PRIVATE_RULES;
  for (const rule of rules) {
    for (const match of text.matchAll(new RegExp(rule.pattern, "dgim"))) {
      const spans = /** @type {RegExpIndicesArray} */ (match.indices);
      const before = text.slice(Math.max(0, match.index - LOOK_BACK), match.index).replace(/^[^]*\n/, "");
      const label = text.slice(match.index, spans[1][0]).replace(/^[/\\ ]+|[/\\ ]+$/g, "");
      if (Object.values(stand_ins).includes(label) || holds(rule.unless_before, before)) continue;
      for (const [place, kind] of rule.kinds.entries()) {
        const value = match[place + 1].replace(/\.+$/, "");
        const isPublic = (rule.public || rule.kinds.includes("user")) && holds(known.hosts, value);
        if (!value || isPublic || holds(rule.unless, value) || holds(names.common, value)) continue;
        yield { start: spans[place + 1][0], end: spans[place + 1][0] + value.length, kind };
      }
    }
  }
}

/**
 * @param {string} value
 * @param {string} kind
 * @returns {[string, string][]}
 */
function namesIn(value, kind) {
  const { common, words, telling_length } = PRIVATE_RULES.names;
  if (kind === "email") [value, kind] = [value.split("@")[0], "user"];
  const parts = kind === "user" ? value.split(" ") : kind === "host" ? (value.match(/^[^.]*[\d-][^.]*/) ?? []) : [];
  return [value, ...parts.filter((part) => part.length >= telling_length)]
    .filter((name) => name.length > 1 && !holds(common, name) && !holds(words, name))
    .map((name) => [name, kind]);
}

/**
 * @param {string} text
 * @param {Map<string, string>} names
 * @returns {Generator<Private>}
 */
function* repeats(text, names) {
  for (const [name, kind] of [...names].sort((one, other) => other[0].length - one[0].length)) {
    const literal = name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    const isTelling = name.length >= PRIVATE_RULES.names.telling_length || /[^\x00-\x7f]/.test(name);
    const source = isTelling
      ? `(?:(?<![a-z0-9])|(?<=[\\[;]\\d\\d?m))${literal}(?![a-z0-9])`
      : `(?<=[/\\\\@~])${literal}(?![\\w.-])|(?<![\\w.-])${literal}(?=@)`;
    for (const { index: start } of text.matchAll(new RegExp(source, "gi"))) {
      const isInPackage = /-packages[/\\]\S*$/.test(text.slice(Math.max(0, start - LOOK_BACK), start));
      if (!isInPackage) yield { start, end: start + name.length, kind };
    }
  }
}

/**
 * @param {string} text
 * @param {Private[]} candidates
 */
function apart(text, candidates) {
  const taken = new Uint8Array(text.length);
  /** @type {Private[]} */
  const chosen = [];
  for (const { start, end, kind } of candidates) {
    for (const free of taken.slice(start, end).join("").matchAll(/0+/g)) {
      const piece = { start: start + free.index, end: start + free.index + free[0].length, kind };
      const value = text.slice(piece.start, piece.end);
      if (/[\p{L}\p{N}]/u.test(value) && !Object.values(PRIVATE_RULES.stand_ins).includes(value)) chosen.push(piece);
    }
    taken.fill(1, start, end);
  }
  return chosen.sort((one, other) => one.start - other.start);
}

/** For texts that belong together: a name that one of them gives away is replaced in those after it. */
class Redactor {
  /** @type {Map<string, string>} */
  names = new Map();
  /** @type {Map<string, string>} */
  replaced = new Map();

  /** @param {string} text */
  redact(text) {
    const plain = narrowed(text);
    const found = apart(text, [...shownByContext(plain)]);
    for (const [name, kind] of found.flatMap(({ start, end, kind }) => namesIn(plain.slice(start, end), kind))) {
      if (!this.names.has(name)) this.names.set(name, kind);
    }
    let [redacted, position] = ["", 0];
    for (const { start, end, kind } of apart(text, [...found, ...repeats(plain, this.names)])) {
      this.replaced.set(text.slice(start, end), PRIVATE_RULES.stand_ins[kind]);
      redacted += text.slice(position, start) + PRIVATE_RULES.stand_ins[kind];
      position = end;
    }
    return redacted + text.slice(position);
  }
}
