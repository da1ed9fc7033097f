// The WebAssembly module, and what it asks of the page. `src/page.rs` is the other half.

const FIELDS = ["code", "country", "menuEntry", "scene"];
const MISSING = -1;
const FAILED = -2;
const UNIX_TIME_OF_2000 = 946_684_800;
const FRAME_BYTES = 52 * 240;

/** Loads the game, and returns its exports. */
export async function loadGame({ show, showCrank, play, hear }) {
  const bytes = (at, length) => new Uint8Array(game.memory.buffer, at, length);
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  const key = (at, length) => `kingfall/${text(at, length)}`;

  const page = {
    local_seconds: () => Date.now() / 1000 - 60 * new Date().getTimezoneOffset() - UNIX_TIME_OF_2000,
    prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    show: (at) => show(bytes(at, FRAME_BYTES)),
    show_crank: (angle, docked) => showCrank(angle / 100, Boolean(docked)),
    play_samples: (at, count) => play(new Int16Array(game.memory.buffer, at, count)),
    put_text: (field, at, length) => hear(FIELDS[field], text(at, length)),
    get_text(field, at, room) {
      const value = FIELDS[field] === "code" ? linkedCode() : country();
      return new TextEncoder().encodeInto(value, bytes(at, room)).written;
    },
    read_file: orElse(FAILED, (name, nameLength, at, room) => {
      const stored = localStorage.getItem(key(name, nameLength));
      if (stored === null) return MISSING;
      const file = Uint8Array.from(atob(stored).slice(0, room), (letter) => letter.charCodeAt(0));
      bytes(at, room).set(file);
      return file.length;
    }),
    write_file: orElse(false, (name, nameLength, at, length) => {
      localStorage.setItem(key(name, nameLength), btoa(String.fromCharCode(...bytes(at, length))));
      return true;
    }),
    rename_file: orElse(false, (from, fromLength, to, toLength) => {
      localStorage.setItem(key(to, toLength), localStorage.getItem(key(from, fromLength)));
      localStorage.removeItem(key(from, fromLength));
      return true;
    }),
  };

  // Not streamed, since that needs the host to know WebAssembly's media type.
  const response = await fetch("kingfall.wasm");
  const game = (await WebAssembly.instantiate(await response.arrayBuffer(), { page })).instance.exports;
  return game;
}

/** A link that opens the game at a run. */
export const linkTo = (code) => new URL(`#run=${code}`, location).href;

const linkedCode = () => new URLSearchParams(location.hash.slice(1)).get("run") ?? "";

const country = () => navigator.language.match(/-([a-z]{2})\b/i)?.[1].toUpperCase() ?? "";

/** Storage throws when it is full or forbidden. The game then tells the player. */
const orElse = (failure, action) => (...parameters) => {
  try {
    return action(...parameters);
  } catch {
    return failure;
  }
};
