// Brings the game its sprites and sounds: first those that it asks for, and meanwhile all the others.

/** The order in which a new player meets them. */
const FOLDERS = ["sprites/items/", "sprites/christmas/", "sprites/effects/", "sounds/", "sprites/scenery/", "sprites/car/", "sprites/", "music/"];
const AT_ONCE = 4;
const FIRST_PAUSE_MILLIS = 500;
const LONGEST_PAUSE_MILLIS = 15_000;
/** A fetch that stalls is given up, and each new one has this much longer. */
const PATIENCE_MILLIS = 30_000;

const isMusic = (path) => path.startsWith("music/");

export class Assets {
  /** @type {Map<string, Promise<Uint8Array>>} */
  #coming = new Map();
  /** Those that have come unasked, so that the game need not miss a frame or a sound for one. */
  #inHand = new Map();
  #taken = new Set();
  /** The sprites and effects that the game is waiting for. */
  #awaited = new Set();

  /** @param {string} folder */
  pathsIn(folder) {
    return Object.keys(BUILD.assets).filter((path) => path.slice(0, path.lastIndexOf("/")) === folder);
  }

  /** @param {string} path @param {(bytes: Uint8Array | undefined, isLate: boolean) => void} reply */
  take(path, reply) {
    this.#taken.add(path);
    if (this.#inHand.has(path) || !(path in BUILD.assets)) {
      reply(this.#inHand.get(path), false);
      this.#inHand.delete(path);
      return;
    }
    const arrival = this.#fetch(path).then((bytes) => {
      this.#awaited.delete(arrival);
      reply(bytes, true);
    });
    if (!isMusic(path)) this.#awaited.add(arrival);
  }

  /** Resolves once the screen has what it has asked for so far. */
  arrivals() {
    return Promise.all(this.#awaited);
  }

  /** Resolves once the whole game is on the device. */
  async fetchTheRest() {
    const rank = (path) => FOLDERS.findIndex((folder) => path.startsWith(folder));
    const queue = Object.keys(BUILD.assets).sort((a, b) => rank(a) - rank(b)).values();
    const work = async () => {
      for (const path of queue) {
        if (this.#taken.has(path)) continue;
        await this.arrivals();
        const bytes = await this.#fetch(path);
        if (!this.#taken.has(path) && !isMusic(path)) this.#inHand.set(path, bytes);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    await Promise.all(this.#coming.values());
  }

  #fetch(path) {
    if (!this.#coming.has(path)) this.#coming.set(path, untilItComes(path).finally(() => this.#coming.delete(path)));
    return this.#coming.get(path);
  }
}

/** @param {string} path @returns {Promise<Uint8Array>} */
async function untilItComes(path) {
  for (let failures = 0; ; failures += 1) {
    try {
      const response = await keptAsset(path, AbortSignal.timeout(PATIENCE_MILLIS * (failures + 1)));
      return new Uint8Array(await response.arrayBuffer());
    } catch {
      const pause = Math.min(FIRST_PAUSE_MILLIS * 2 ** failures, LONGEST_PAUSE_MILLIS);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}
