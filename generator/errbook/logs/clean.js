// The twin of clean.py.

const FOLDED_CHARACTERS = new RegExp(`[${Object.keys(LOG_RULES.characters).join("")}]`, "g");

/** @param {string} text */
function fold(text) {
  text = text.normalize("NFKC");
  for (let round = 0; round < 2; round++) text = text.replace(everywhere(PATTERNS.entity), decodeEntity);
  return text
    .normalize("NFKC")
    .replace(FOLDED_CHARACTERS, (character) => LOG_RULES.characters[character])
    .replace(everywhere(PATTERNS.escape), "")
    .replace(everywhere(PATTERNS.invisible), "");
}

/** @param {string} text */
function cleanLines(text) {
  return fold(excerpt(text))
    .replace(everywhere(PATTERNS.line_break), "\n")
    .split("\n")
    .flatMap((raw) => {
      const line = stripEnd(raw.replace(PATTERNS.prefix, ""));
      if (!PATTERNS.run_on_line.test(line)) return [line];
      const broken = line.replace(everywhere(PATTERNS.run_on), (found) => (found.length < 2 ? `${found}\n` : "\n"));
      return broken.split("\n").filter(Boolean);
    });
}

/**
 * @param {string} whole
 * @param {string | undefined} decimal
 * @param {string | undefined} hexadecimal
 * @param {string | undefined} name
 */
function decodeEntity(whole, decimal, hexadecimal, name) {
  if (name) return LOG_RULES.entities[name] ?? whole;
  const code = decimal ? parseInt(decimal, 10) : parseInt(hexadecimal ?? "", 16);
  return code < 0xd800 || (code >= 0xe000 && code <= 0xffff) ? String.fromCharCode(code) : whole;
}

/** @param {string} text */
function excerpt(text) {
  const size = LIMITS.excerpt;
  if (text.length <= 2 * size * LIMITS.excerpts) return text;
  let start = text.length - size;
  let kept = text.slice(start);
  for (let count = 0; count < LIMITS.excerpts; count++) {
    const before = text.slice(0, start);
    const mark = Math.max(before.lastIndexOf("most recent call last"), before.lastIndexOf("Error:"));
    if (mark < 0) break;
    const end = Math.min(mark + size, start);
    const gap = end === start ? "" : "\n\n";
    start = Math.max(0, mark - size);
    kept = text.slice(start, end) + gap + kept;
  }
  return kept;
}
