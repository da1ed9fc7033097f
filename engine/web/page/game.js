// The WebAssembly module, and what it asks of the page. `src/page.rs` is the other half.

import { GAME_ID } from "./elements.js";
import { linkedCode } from "./link.js";

/** @import { Files } from "./storage.js" */

/**
 * The module's exports, which `src/shell.rs` describes.
 * @typedef {object} Game
 * @property {WebAssembly.Memory} memory
 * @property {() => void} load
 * @property {() => void} start
 * @property {() => boolean} is_offering
 * @property {() => boolean} play_frame
 * @property {(control: number, down: boolean) => void} set_control
 * @property {(hundredths: number, turner: number) => void} turn
 * @property {() => void} let_go
 * @property {() => void} save
 * @property {() => boolean} save_if_due
 * @property {() => void} describe_menu
 * @property {(entry: number) => void} resume
 * @property {() => void} wake
 */

/**
 * What the game shows and tells. The arrays are good only during the call.
 * @typedef {object} Outputs
 * @property {(frame: Uint8Array) => void} show
 * @property {(degrees: number, docked: boolean) => void} showCrank
 * @property {(samples: Int16Array) => void} play
 * @property {(field: (typeof FIELDS)[number], text: string) => void} hear
 * @property {(kind: string, code: string) => void} share
 */

/** What `resume` takes when no entry of the menu was chosen. */
export const NO_ENTRY = -1;

const FIELDS = /** @type {const} */ (["menuEntry", "scene"]);
const MISSING = -1;
const FAILED = -2;
const UNIX_TIME_OF_2000 = 946_684_800;
const FRAME_BYTES = 52 * 240;

/**
 * @param {Outputs} outputs
 * @param {Files | undefined} files Missing where storage is blocked.
 * @returns {Promise<Game>}
 */
export async function loadGame({ show, showCrank, play, hear, share }, files) {
  /** @type {(at: number, length: number) => Uint8Array} */
  const bytes = (at, length) => new Uint8Array(game.memory.buffer, at, length);
  /** @type {(at: number, length: number) => string} */
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  /** @type {(at: number, room: number, value: string) => number} */
  const fill = (at, room, value) => new TextEncoder().encodeInto(value, bytes(at, room)).written;

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const page = {
    local_seconds: () => Date.now() / 1000 - 60 * new Date().getTimezoneOffset() - UNIX_TIME_OF_2000,
    microseconds: () => 1000 * performance.now(),
    prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    show: (at) => show(bytes(at, FRAME_BYTES)),
    show_crank: (angle, docked) => showCrank(angle / 100, Boolean(docked)),
    play_samples: (at, count) => play(new Int16Array(game.memory.buffer, at, count)),
    put_text: (field, at, length) => hear(FIELDS[field], text(at, length)),
    get_country: (at, room) => fill(at, room, country()),
    get_link: (kind, kindLength, at, room) => fill(at, room, linkedCode(text(kind, kindLength))),
    put_link: (kind, kindLength, at, length) => share(text(kind, kindLength), text(at, length)),
    read_file: orElse(FAILED, (name, nameLength, at, room) => {
      const file = files?.read(text(name, nameLength))?.subarray(0, room);
      if (file) bytes(at, room).set(file);
      return file?.length ?? MISSING;
    }),
    write_file: orElse(false, (name, nameLength, at, length) => {
      files?.write(text(name, nameLength), bytes(at, length));
      return Boolean(files);
    }),
    rename_file: orElse(false, (from, fromLength, to, toLength) => {
      files?.rename(text(from, fromLength), text(to, toLength));
      return Boolean(files);
    }),
  };

  // Not streamed, since that needs the host to know WebAssembly's media type.
  const response = await fetch(`${GAME_ID}.wasm`);
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { page });
  const game = /** @type {Game} */ (instance.exports);
  return game;
}

const country = () => navigator.language.match(/-([a-z]{2})\b/i)?.[1].toUpperCase() ?? "";

/**
 * Answers with `failure` in place of an exception. The game then tells the player.
 * @template T
 * @param {T} failure
 * @param {(...numbers: number[]) => T} action
 * @returns {(...numbers: number[]) => T}
 */
const orElse = (failure, action) => (...numbers) => {
  try {
    return action(...numbers);
  } catch {
    return failure;
  }
};
