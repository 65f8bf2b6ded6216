// Reads what export.py writes. Entries are numbered in the order of their ids.

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {Record<string, string>} titles
 * @property {Record<string, string>} summaries
 * @property {[string | null, string][]} signatures
 * @property {string[]} seen
 *
 * @typedef {{size: number, termShards: number, cardsPerShard: number, version: string}} Layout
 */

const ANCHOR = "=";

class ShardedIndex {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    /** @type {Map<string, Promise<any>>} */
    this.requests = new Map();
    /** @type {Map<string, unknown>} */
    this.arrived = new Map();
    window.errbookLoaded = (name, content) => this.arrived.set(name, content);
  }

  /**
   * @param {string} name
   * @param {string} version keeps a browser from mixing the files of two builds
   */
  load(name, version) {
    let request = this.requests.get(name);
    if (!request) {
      request = new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.charset = "utf-8";
        script.src = `${this.folder}${name}.js?${version}`;
        script.onload = script.onerror = () => {
          script.remove();
          if (this.arrived.has(name)) return resolve(this.arrived.get(name));
          this.requests.delete(name);
          reject(new Error(`could not load ${script.src}`));
        };
        document.head.append(script);
      });
      this.requests.set(name, request);
    }
    return request;
  }

  /** @returns {Promise<Layout>} */
  layout() {
    return this.load("layout", String(Date.now()));
  }

  /** @param {string} name */
  async file(name) {
    return this.load(name, (await this.layout()).version);
  }

  /**
   * @param {string} term
   * @returns {Promise<[number, number][]>} each entry that has the term, and its impact there
   */
  async postings(term) {
    let code = 0;
    for (const character of (term.startsWith(ANCHOR) ? term.slice(1) : term).slice(0, 4)) {
      code = (code * 31 + character.charCodeAt(0)) % 1000003;
    }
    /** @type {[string, number[]][]} */
    const shard = await this.file(`terms-${code % (await this.layout()).termShards}`);
    const numbers = shard.find(([other]) => other === term)?.[1] ?? [];
    let entry = 0;
    return Array.from({ length: numbers.length / 2 }, (_, n) => [(entry += numbers[2 * n]), numbers[2 * n + 1]]);
  }

  /**
   * @param {number} entry
   * @returns {Promise<Card>}
   */
  async card(entry) {
    const { cardsPerShard } = await this.layout();
    return (await this.file(`cards-${Math.floor(entry / cardsPerShard)}`))[entry % cardsPerShard];
  }

  /** @returns {Promise<[string, string][]>} */
  glossary() {
    return this.file("glossary");
  }

  async simplified() {
    /** @type {[string, string]} */
    const [traditional, simplified] = await this.file("simplified");
    return new Map([...traditional].map((character, position) => [character, simplified[position]]));
  }
}
