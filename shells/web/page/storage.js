// The game's files, kept in local storage. Each call throws if that is full or forbidden.

const PREFIX = "kingfall/";

/**
 * @param {string} name
 * @returns {Uint8Array | undefined}
 */
export function readFile(name) {
  const stored = localStorage.getItem(PREFIX + name);
  return stored === null ? undefined : Uint8Array.from(atob(stored), (letter) => letter.charCodeAt(0));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function writeFile(name, bytes) {
  localStorage.setItem(PREFIX + name, btoa(String.fromCharCode(...bytes)));
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
  localStorage.setItem(PREFIX + to, localStorage.getItem(PREFIX + from) ?? "");
  localStorage.removeItem(PREFIX + from);
}

/**
 * Calls `listener` whenever the game saves in another tab.
 * @param {() => void} listener
 */
export function onSaveElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener());
}
