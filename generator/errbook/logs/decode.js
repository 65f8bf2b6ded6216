// The twins of decode_log and is_binary in decode.py.

/** @param {Uint8Array} data */
function decodeLog(data) {
  const head = data.slice(0, 400);
  /** Latin text in UTF-16 has a zero for every other byte. */
  const hasZerosAt = (/** @type {number} */ parity) =>
    head.length > 7 && 4 * head.filter((byte, place) => place % 2 === parity && !byte).length > head.length;
  if ((head[0] === 0xff && head[1] === 0xfe) || hasZerosAt(1)) return new TextDecoder("utf-16le").decode(data);
  if ((head[0] === 0xfe && head[1] === 0xff) || hasZerosAt(0)) return new TextDecoder("utf-16be").decode(data);
  const text = new TextDecoder().decode(data);
  const first = text.indexOf("\ufffd");
  if (first < 0) return text;
  const wide = text.slice(Math.max(0, first - 500000), first + 500000).replace(/[\0-\u07ff]+/g, "");
  return 2 * (wide.split("\ufffd").length - 1) <= wide.length ? text : new TextDecoder("gb18030").decode(data);
}

/** @param {string} text */
function isBinary(text) {
  const end = text.slice(-4000);
  return 40 * (end.split(PATTERNS.binary).length - 1) > Math.max(end.length, 200);
}
