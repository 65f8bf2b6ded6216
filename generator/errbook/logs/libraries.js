// The twin of libraries.py.

/** @typedef {"python" | "reader"} Raiser */

/**
 * @param {string[]} stack
 * @param {string} whole
 */
function mainFramework(stack, whole) {
  for (const line of [...stack].reverse().map(withoutEnvironments)) {
    for (const [name, [files]] of FRAMEWORKS) if (files.test(line)) return name;
  }
  return [...FRAMEWORKS].find(([, [, mention]]) => mention.test(whole))?.[0] ?? null;
}

/**
 * @param {string[]} stack
 * @param {string[]} messages
 */
function frameworksInFailure(stack, messages) {
  const frames = withoutEnvironments(stack.join("\n"));
  const shown = [...FRAMEWORKS].filter(([, [files]]) => files.test(frames)).map(([name]) => name);
  shown.push(...new Set([...frames.matchAll(everywhere(PATTERNS.other_framework))].map((match) => match[1])));
  if (!shown.some((name) => name !== "numpy")) {
    const words = [...stack.filter((line) => !isFrame(line)), ...messages].join("\n");
    shown.push(...mentionedFrameworks(withoutEnvironments(words)));
  }
  return shown;
}

/** @param {string} text */
function mentionedFrameworks(text) {
  return [...FRAMEWORKS].filter(([name, [, mention]]) => name !== "numpy" && mention.test(text)).map(([name]) => name);
}

/**
 * @param {string} library
 * @param {string} log
 */
function showsSignOf(library, log) {
  const [text, signs] = [withoutEnvironments(log), FRAMEWORKS.get(library)];
  if (!signs) return text.toLowerCase().includes(library.toLowerCase());
  return [...signs, ...(library === "numpy" ? [] : [PATTERNS.any_framework])].some((sign) => sign.test(text));
}

/**
 * @param {string[]} stack
 * @returns {Raiser | null}
 */
function raiserOf(stack) {
  const number = stack.map(isFrame).lastIndexOf(true);
  const frame = number < 0 ? null : frameIn(stack[number]);
  if (!frame || !stack.slice(number + 1).some((line) => PATTERNS.raises_anew.test(line))) return null;
  if (PATTERNS.standard_library.test(frame.file) && !frame.file.includes("-packages")) return "python";
  return PATTERNS.library.test(frame.file) ? null : "reader";
}

/** @param {string} text */
function withoutEnvironments(text) {
  return text.replace(everywhere(PATTERNS.environment_name), "");
}
