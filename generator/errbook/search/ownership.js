// The twin of ownership.py.

const ANYONES = [
  .../** @type {string[]} */ (LOG_RULES.patterns.anyones).map((source) => new RegExp(source)),
  PATTERNS.anyones_name,
];

/** @param {string} sentence */
function isAnyones(sentence) {
  return ANYONES.some((pattern) => pattern.test(sentence));
}

/**
 * @param {Card} card
 * @param {string} signature
 * @param {Fit} found
 * @param {Log} log
 */
function canBeItsOwn(card, signature, found, log) {
  const { library } = card;
  if (library === null) return true;
  if (isOfAnotherFramework(library, signature, log)) return false;
  if (!couldComeFromAnywhere(library, signature, found, log)) return true;
  return hasCoinedName(signature) || showsItsLibrary(card, log);
}

/**
 * @param {Card} card
 * @param {Log} log
 */
function showsItsLibrary(card, log) {
  const failure = log.code && log.errors.length ? `${log.code}\n${log.errors[0].message}` : null;
  const isItsOwn = failure !== null && card.seen.some((seen) => failure.startsWith(seen));
  return card.library === null || isItsOwn || showsSignOf(card.library, log.text);
}

/**
 * @param {string} library
 * @param {string} signature
 * @param {Log} log
 */
function isOfAnotherFramework(library, signature, log) {
  if (library === "numpy" || !FRAMEWORKS.has(library) || log.involved.includes(library)) return false;
  const harmless = ["numpy", ...mentionedFrameworks(signature)];
  return log.involved.some((name) => !harmless.includes(name));
}

/**
 * @param {string} library
 * @param {string} signature
 * @param {Fit} found
 * @param {Log} log
 */
function couldComeFromAnywhere(library, signature, found, log) {
  if (isAnyones(signature) || isAnyones(found.line) || log.raiser === "python") return true;
  if (log.raiser === "reader" && found.words < MATCH.telling) return true;
  return log.involved.includes("numpy") && !log.involved.includes(library);
}

/** @param {string} signature */
function hasCoinedName(signature) {
  if (PATTERNS.anyones_name.test(signature)) return false;
  return PATTERNS.coined_name.test(signature.replace(everywhere(PATTERNS.not_coined), " "));
}
