// The WebAssembly module, and what it asks of the page. `src/page.rs` is the other half.

import { downloadModule } from "./download.js";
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
 * @property {(hundredths: number, isDial: boolean) => void} turn
 * @property {(hasKeys: boolean) => void} take_up
 * @property {(phase: number, x: number, y: number) => void} point
 * @property {(buttons: number, leftX: number, leftY: number, rightX: number, rightY: number) => boolean} set_gamepad
 * @property {() => number} menu_buttons
 * @property {() => boolean} wants_text
 * @property {(code: number) => void} type_char
 * @property {(inFull: boolean) => void} narrate
 * @property {() => boolean} has_progress
 * @property {() => boolean} carries_saves
 * @property {() => void} export_save
 * @property {() => void} import_save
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
 * @property {(file: Uint8Array) => void} download
 * @property {() => Uint8Array} chosenFile
 */

/** What `resume` takes when no entry of the menu was chosen. */
export const NO_ENTRY = -1;

/** In the order of the numbers that `set_control` takes. The first six are the bits of the button mask. */
export const CONTROLS = ["left", "right", "up", "down", "b", "a", "back", "forward", "swing", "dock", "right-button"];

/** @type {(game: Game, control: string, down: boolean) => void} */
export const setControl = (game, control, down) => {
  if (CONTROLS.includes(control)) game.set_control(CONTROLS.indexOf(control), down);
};

const FIELDS = /** @type {const} */ (["menuEntry", "scene", "selected", "device", "speech", "refusal"]);
const MISSING = -1;
const FAILED = -2;
const UNIX_TIME_OF_2000 = 946_684_800;
const FRAME_BYTES = 52 * 240;

/**
 * @param {Outputs} outputs
 * @param {Files | undefined} files Missing where storage is blocked.
 * @returns {Promise<Game>}
 */
export async function loadGame({ show, showCrank, play, hear, share, download, chosenFile }, files) {
  /** @type {(at: number, length: number) => Uint8Array} */
  const bytes = (at, length) => new Uint8Array(game.memory.buffer, at, length);
  const decoder = new TextDecoder();
  /** @type {(at: number, length: number) => string} */
  const text = (at, length) => decoder.decode(bytes(at, length));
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
    put_export: (at, length) => download(bytes(at, length)),
    get_import(at, room) {
      const file = chosenFile().subarray(0, room);
      bytes(at, room).set(file);
      return file.length;
    },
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

  const { instance } = await WebAssembly.instantiate(await downloadModule(), { page });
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
