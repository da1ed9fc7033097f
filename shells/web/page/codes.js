// Codes into and out of the game. `src/codes.rs` is the other half.

import { recall, remember } from "./memory.js";

/** @import { Game } from "./game.js" */

/**
 * One of the player's finished runs.
 * @typedef {object} OwnRun
 * @property {string} name
 * @property {string} mode
 * @property {number} wave
 * @property {number} xp
 * @property {boolean} isLatest Whether it has just ended.
 * @property {string} replay
 */

/** @typedef {{ cause: string, isPartial: boolean }} Refusal */
/** @typedef {{ text_buffer(): number, open_code(length: number): number, list_runs(): number, creation_code(): number }} Exports */

/** Twice what the game will read, so that it can still say that a text is too long. */
const MOST_BYTES = 32_768;

export class Codes {
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = /** @type {Game & Exports} */ (game);
  }

  /** @returns {OwnRun[]} */
  runs() {
    return this.#answer(this.#game.list_runs());
  }

  /** @returns {string | null} The code of the workshop's creation that is on the screen. */
  creation() {
    return this.#answer(this.#game.creation_code());
  }

  /**
   * Opens a code or a link, or says why not. A part of a code is kept until the rest have come,
   * since a phone opens each QR code in a page of its own.
   * @param {string} text
   * @returns {Refusal | null}
   */
  open(text) {
    const alone = this.#try(text);
    if (!alone?.isPartial) return alone;
    const all = `${text}\n${recall("parts", "")}`;
    const joined = this.#try(all);
    // Parts that do not fit together are left over from another code.
    const isStale = joined && !joined.isPartial;
    remember("parts", isStale ? text : joined ? all : "");
    return isStale ? alone : joined;
  }

  /**
   * @param {string} text
   * @returns {Refusal | null}
   */
  #try(text) {
    const { written } = new TextEncoder().encodeInto(text, this.#bytes(MOST_BYTES));
    return this.#answer(this.#game.open_code(written));
  }

  /** @param {number} length */
  #bytes(length) {
    return new Uint8Array(this.#game.memory.buffer, this.#game.text_buffer(), length);
  }

  /** @param {number} length */
  #answer(length) {
    return JSON.parse(new TextDecoder().decode(this.#bytes(length)));
  }
}
