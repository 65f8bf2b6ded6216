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
  if (text.length <= size) return text;
  const marks = ["most recent call last", "Error:"].map((mark) => text.lastIndexOf(mark));
  const centre = marks.find((position) => position >= 0) ?? text.length;
  const start = Math.max(0, Math.min(centre - Math.floor(size / 2), text.length - size));
  return text.slice(start, start + size);
}
