// The search box. Whatever comes from a log or a case goes into the page as text, never as HTML.

/** @typedef {{language: string, index: string, pages: string, pageName: string, say: Record<string, string>}} Settings */

const PAUSE_MS = 80;
const HITS = 10;
const LONGEST_SHARED_QUERY = 2000;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {Hit} hit
 * @param {Settings} settings
 */
function hitView(hit, settings) {
  const { id, titles } = hit.card;
  const path = (id.startsWith("guides/") ? id : `cases/${id}`).split("/").map(encodeURIComponent).join("/");
  const link = element("a", "eb-card__title", hit.title);
  link.setAttribute("href", `${settings.pages}${path}/${settings.pageName}`);
  const view = element("div", hit.match ? "eb-card eb-card--match" : "eb-card", link);
  view.append(" ", element("span", "eb-badge", id.split("/")[0]));
  if (!(settings.language in titles)) view.append(" ", element("span", "eb-badge", settings.say.other_language));
  view.append(element("p", "", hit.summary), ...hit.reasons.map((reason) => element("p", "eb-aside", reason)));
  view.dataset.errbookId = id;
  return view;
}

/**
 * @param {Answer} answer
 * @param {boolean} isLog
 * @param {Settings} settings
 */
function answerView(answer, isLog, settings) {
  const { say } = settings;
  const view = element("div", "");
  view.dataset.errbookVerdict = answer.verdict;
  if (answer.error) {
    const text = [answer.error.type, answer.error.message].filter(Boolean).join(": ");
    view.append(element("p", "eb-aside", say.error_read), element("p", "eb-signature", text));
  }
  const matches = answer.hits.filter((hit) => hit.match);
  const others = answer.hits.filter((hit) => !hit.match);
  const section = (/** @type {string} */ heading, /** @type {Hit[]} */ hits) =>
    view.append(element("h2", "eb-verdict", heading), ...hits.map((hit) => hitView(hit, settings)));
  if (matches.length) section(matches.length > 1 ? say.several : say.match, matches);
  if (others.length) section(matches.length ? say.also : isLog ? say.related : say.found, others);
  if (!answer.hits.length) section(say.none, []);
  return view;
}

/** A link typed by hand may hold a bare `%` or `&`, which decodeURIComponent and URLSearchParams would choke on. */
function queryInAddress() {
  if (!location.hash.startsWith("#q=")) return null;
  return location.hash.slice(3).replace(/(?:%[0-9a-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (digits) => parseInt(digits, 16));
    return new TextDecoder().decode(bytes);
  });
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} output
 * @param {Settings} settings
 */
function mountSearch(box, output, settings) {
  const index = new ShardedIndex(new URL(settings.index, location.href).href);
  let latest = 0;
  let timer = 0;

  /** @param {string} text */
  async function viewFor(text) {
    if (!text.trim()) return "";
    if (text.length > LIMITS.input_bytes) return element("p", "", settings.say.too_long);
    try {
      const query = await readQuery(text, index);
      return answerView(await rank(query, index, settings.language, HITS), query.isLog, settings);
    } catch (error) {
      console.error(error);
      return element("p", "", settings.say.unavailable);
    }
  }

  async function search() {
    const turn = ++latest;
    const view = await viewFor(box.value);
    if (turn === latest) output.replaceChildren(view);
  }

  /** A few words go in the address, to be shared. A log may be private, so it stays in this tab's history alone. */
  function remember() {
    const isBrief = box.value && box.value.length <= LONGEST_SHARED_QUERY && !box.value.includes("\n");
    const fragment = isBrief ? `#q=${encodeURIComponent(box.value.replace(/\p{Surrogate}/gu, ""))}` : "";
    history.replaceState({ errbookQuery: excerpt(box.value) }, "", location.pathname + location.search + fragment);
  }

  function restore() {
    box.value = history.state?.errbookQuery ?? queryInAddress() ?? box.value;
    search();
  }

  /** @param {Event} event */
  function edited(event) {
    clearTimeout(timer);
    if (event instanceof InputEvent && event.isComposing) return;
    timer = setTimeout(() => search().then(remember), PAUSE_MS);
  }

  box.addEventListener("input", edited);
  box.addEventListener("compositionend", edited);
  addEventListener("hashchange", restore);
  restore();
  box.focus({ preventScroll: true });
}

const searchForm = document.querySelector("[data-errbook-settings]");
const searchBox = document.getElementById("errbook-query");
const searchOutput = document.getElementById("errbook-answer");
if (searchForm instanceof HTMLElement && searchBox instanceof HTMLTextAreaElement && searchOutput) {
  mountSearch(searchBox, searchOutput, JSON.parse(searchForm.dataset.errbookSettings ?? ""));
}
