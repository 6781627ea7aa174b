// Brings the game its sprites, sounds and language: first those that it asks for, and meanwhile all the others.

/** The order in which a new player meets them. */
const FOLDERS = ["languages/", "sprites/items/", "sprites/christmas/", "sprites/effects/", "sounds/", "sprites/map/elf-village", "sprites/places/elf-village", "sprites/characters/", "sprites/scenery/", "sprites/small/", "sprites/village/", "sprites/car/", "sprites/city/", "sprites/", "music/", "ambience/"];
const AT_ONCE = 4;
const FIRST_PAUSE_MILLIS = 500;
const LONGEST_PAUSE_MILLIS = 15_000;
/** A fetch that stalls is given up, and each new one has this much longer. */
const PATIENCE_MILLIS = 30_000;

const isMusic = (path) => /^(music|ambience)\//.test(path);

/** @typedef {{ bytes: Promise<Uint8Array>, firstTry: Promise<void> }} Delivery */

export class Assets {
  /** @type {Map<string, Delivery>} */
  #coming = new Map();
  /** Those that have come unasked, so that the game need not miss a frame or a sound for one. */
  #inHand = new Map();
  #taken = new Set();
  /** The first tries at the sprites and effects that the game is waiting for. */
  #awaited = new Set();

  #onFailure;

  /** @param {() => void} onFailure is told of each fetch that fails again */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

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
    const { bytes, firstTry } = this.#fetch(path);
    bytes.then((it) => reply(it, true));
    if (!isMusic(path)) this.#awaited.add(firstTry);
    firstTry.then(() => this.#awaited.delete(firstTry));
  }

  /** Resolves once each thing that the screen has asked for has come, or has failed once. */
  arrivals() {
    return Promise.all(this.#awaited);
  }

  /** Resolves once the whole game is on the device. A file that fails holds up no other. */
  async fetchTheRest() {
    const rank = (path) => FOLDERS.findIndex((folder) => path.startsWith(folder));
    const queue = Object.keys(BUILD.assets).filter(isForEveryone).sort((a, b) => rank(a) - rank(b)).values();
    const work = async () => {
      for (const path of queue) {
        await this.arrivals();
        if (this.#taken.has(path)) continue;
        const { bytes, firstTry } = this.#fetch(path);
        bytes.then((it) => this.#taken.has(path) || isMusic(path) || this.#inHand.set(path, it));
        await firstTry;
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    await Promise.all(Array.from(this.#coming.values(), (it) => it.bytes));
  }

  /** @returns {Delivery} */
  #fetch(path) {
    if (!this.#coming.has(path)) {
      let hasTried;
      const firstTry = new Promise((resolve) => (hasTried = resolve));
      const bytes = untilItComes(path, hasTried, this.#onFailure).finally(() => this.#coming.delete(path));
      this.#coming.set(path, { bytes, firstTry });
    }
    return this.#coming.get(path);
  }
}

/** @param {string} path @param {() => void} hasTried @param {() => void} onFailure @returns {Promise<Uint8Array>} */
async function untilItComes(path, hasTried, onFailure) {
  for (let failures = 0; ; failures += 1) {
    try {
      // Safari 15 has no such timeout.
      const response = await keptAsset(path, AbortSignal.timeout?.(PATIENCE_MILLIS * (failures + 1)));
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      if (failures === 0) console.warn(path, error);
      else onFailure();
    } finally {
      hasTried();
    }
    const pause = Math.min(FIRST_PAUSE_MILLIS * 2 ** failures, LONGEST_PAUSE_MILLIS);
    await new Promise((resume) => setTimeout(resume, pause));
  }
}
