// The twin of reader.py.

/**
 * @typedef {"new" | "handled" | "caused" | "wrapped" | "ignored"} Relation
 * @typedef {{type: string, relation: Relation, frames: string[], lines: string[]}} Raised
 * @typedef {{type: string | null, message: string, body: string}} LoggedError
 * @typedef {{errors: LoggedError[], framework: string | null, code: string, text: string}} Log
 */

/** @param {string} typeName */
function bare(typeName) {
  return typeName.slice(typeName.lastIndexOf(".") + 1);
}

/** @param {Raised} raised */
function isWrapper(raised) {
  return PATTERNS.wrapper.test(raised.lines[0]);
}

/** @param {Raised} raised */
function isNoise(raised) {
  return raised.relation === "ignored" || PATTERNS.noise.test(`${bare(raised.type)}: ${raised.lines[0]}`);
}

/**
 * @param {string} text
 * @returns {Log}
 */
function readLog(text) {
  const lines = cleanLines(text);
  const found = exceptionsIn(lines);
  const chain = finalChain(found.length ? found : mentionedIn(lines));
  const exceptions = chain.map(logged);
  const crashes = crashesIn(lines);
  const errors = chain.every(isNoise) ? [...crashes, ...exceptions] : [...exceptions, ...crashes];
  const frames = chain.flatMap((raised) => raised.frames);
  const cleaned = strip(lines.join("\n"), " \t\n");
  const framework = frameworkOf([...frames, ...chain.map((raised) => raised.type)], cleaned);
  return { errors, framework, code: ownCode(frames), text: cleaned };
}

/** @param {string[]} lines */
function exceptionsIn(lines) {
  /** @type {Relation[]} */
  const markers = ["handled", "caused", "ignored"];
  /** @type {Raised[]} */
  const found = [];
  /** @type {Raised | null} */
  let current = null;
  /** @type {Relation} */
  let relation = "new";
  /** @type {string[]} */
  let frames = [];
  for (const line of lines) {
    /** @type {boolean} */
    const inWrapper = current !== null && isWrapper(current);
    let header = PATTERNS.header.exec(line);
    if (!header && frames.length && !current && PATTERNS.source_line.test(frames[frames.length - 1])) {
      header = PATTERNS.header_after_frames.exec(line);
    }
    const marker = markers.find((name) => PATTERNS[name].test(line));
    if (marker) {
      current = null;
      relation = marker;
    } else if (header && !PATTERNS.not_a_header.test(line)) {
      const opening = (header[2] ?? "").slice(0, LIMITS.body);
      current = { type: header[1], relation: inWrapper ? "wrapped" : relation, frames, lines: [opening] };
      found.push(current);
      relation = "new";
      frames = [];
    } else if (!inWrapper && (PATTERNS.traceback.test(line) || PATTERNS.frame.test(line))) {
      current = null;
      frames.push(line);
    } else if (PATTERNS.body_end.test(line)) {
      current = null;
      frames = [];
    } else if (current) {
      current.lines.push(line);
    } else if (frames.length && line) {
      frames.push(line);
    }
  }
  return found;
}

/**
 * @param {string[]} lines
 * @returns {Raised[]}
 */
function mentionedIn(lines) {
  for (let number = lines.length - 1; number >= 0; number--) {
    const header = PATTERNS.header_within.exec(lines[number]);
    if (header && !PATTERNS.not_a_header.test(lines[number]) && !lines[number].includes("Warning")) {
      const rest = [header[2].slice(0, LIMITS.body), ...lines.slice(number + 1)];
      return [{ type: header[1], relation: "new", frames: lines.slice(0, number), lines: rest }];
    }
  }
  return [];
}

/** @param {Raised[]} exceptions */
function finalChain(exceptions) {
  /** @type {Raised[]} */
  let chain = [];
  for (const raised of exceptions) {
    if (chain.length && raised.relation === "wrapped") {
      chain.splice(chain[chain.length - 1].relation === "caused" ? chain.length - 1 : 0, 0, raised);
    } else if (chain.length && raised.relation === "caused") {
      chain.push(raised);
    } else if (!chain.length || !isNoise(raised)) {
      chain = [raised];
    }
  }
  return chain.slice(0, 8);
}

/**
 * @param {Raised} raised
 * @returns {LoggedError}
 */
function logged(raised) {
  const body = withoutFrames(raised.lines).slice(0, LIMITS.body_lines);
  /** @type {string[]} */
  const message = [];
  for (const line of body) {
    const paragraphEnded = !line && message.length && !isWrapper(raised) && !message[message.length - 1].endsWith(":");
    if (paragraphEnded || PATTERNS.message_end.test(line)) break;
    if (line && !PATTERNS.furniture.test(line)) message.push(strip(line));
  }
  return {
    type: bare(raised.type),
    message: message.join("\n").slice(0, LIMITS.message),
    body: body.join("\n").slice(0, LIMITS.body),
  };
}

/** @param {string[]} lines */
function withoutFrames(lines) {
  let afterFrame = false;
  return lines.filter((line, number) => {
    const isFrame = number > 0 && PATTERNS.frame.test(line);
    const kept = !isFrame && !(afterFrame && PATTERNS.source_line.test(line));
    afterFrame = isFrame;
    return kept;
  });
}

/**
 * @param {string[]} lines
 * @returns {LoggedError[]}
 */
function crashesIn(lines) {
  const messages = CRASHES.flatMap((pattern) =>
    lines.flatMap((line) => pattern.exec(line)?.slice(1).find(Boolean)?.slice(0, LIMITS.message) ?? []).slice(0, 4),
  );
  return [...new Set(messages)].map((message) => ({ type: null, message, body: message }));
}

/**
 * @param {string[]} ownLines
 * @param {string} whole
 */
function frameworkOf(ownLines, whole) {
  for (const line of [...ownLines].reverse()) {
    for (const [name, [files]] of FRAMEWORKS) if (files.test(line)) return name;
  }
  return [...FRAMEWORKS].find(([, [, mention]]) => mention.test(whole))?.[0] ?? null;
}

/** @param {string[]} frames */
function ownCode(frames) {
  const code = [];
  let own = false;
  for (const line of frames) {
    if (PATTERNS.frame.test(line)) own = !line.includes("-packages");
    else if (own && PATTERNS.source_line.test(line)) code.push(strip(line));
  }
  return code.slice(-6).join("\n").slice(0, LIMITS.message);
}
