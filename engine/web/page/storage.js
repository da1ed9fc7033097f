// The game's files, kept in local storage as base64.

import { GAME_ID } from "./elements.js";

const PREFIX = `${GAME_ID}/`;

/** Each call throws if the storage fails, or if it would change a file that this page has not read. */
export class Files {
  #storage;
  /**
   * What was stored when the game loaded, with the page's own changes.
   * @type {Map<string, string | null>}
   */
  #known = new Map();

  /** Gives nothing where the browser lets the page store nothing at all. */
  static open() {
    try {
      if (localStorage.length === 0) {
        // A browser may block storage by giving it no room.
        localStorage.setItem(`${GAME_ID}-probe`, "x");
        localStorage.removeItem(`${GAME_ID}-probe`);
      }
      return new Files(localStorage);
    } catch {
      return undefined;
    }
  }

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Notes what is stored, as the game is about to load it. */
  noteAsRead() {
    this.#known = new Map(this.#stored());
  }

  /**
   * Whether another page has saved since this one loaded. A page that Back brings up may have been
   * sent no `storage` event, so the files themselves are compared. A deleted one is no loss.
   */
  get areOutdated() {
    return this.#stored().some(([key, value]) => this.#known.get(key) !== value);
  }

  /**
   * @param {string} name
   * @returns {Uint8Array | undefined}
   */
  read(name) {
    const text = this.#storage.getItem(PREFIX + name);
    return text === null ? undefined : decode(text);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  write(name, bytes) {
    this.#put(PREFIX + name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    const text = this.#storage.getItem(PREFIX + from);
    if (text === null) throw new Error(`${from} is missing`);
    this.#put(PREFIX + to, text);
    this.#storage.removeItem(PREFIX + from);
    this.#known.delete(PREFIX + from);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #put(key, text) {
    if (this.areOutdated) throw new Error("another page has saved");
    this.#storage.setItem(key, text);
    this.#known.set(key, text);
  }

  /** @returns {[string, string | null][]} */
  #stored() {
    const keys = Object.keys(this.#storage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => [key, this.#storage.getItem(key)]);
  }
}

/**
 * Text that is not base64 is a damaged file, and the game can use what is left of one. So a wrong
 * letter becomes a wrong byte in the same place, and a letter left over at the end is dropped.
 * @param {string} text
 */
function decode(text) {
  const letters = text.replace(/\s|=+\s*$/g, "").replace(/[^A-Za-z0-9+/]/g, "A");
  const whole = letters.length % 4 === 1 ? letters.slice(0, -1) : letters;
  return Uint8Array.from(atob(whole), (letter) => letter.charCodeAt(0));
}
