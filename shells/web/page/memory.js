// What the boards keep in local storage. Where that is blocked or full, it lasts as long as the page.

/** The game's own files are under `kingfall/`, where any other change would be taken for a save. */
const PREFIX = "kingfall-boards/";
/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise What to give if nothing of its kind is kept.
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    const kept = JSON.parse(unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
    return kept?.constructor === Object(otherwise).constructor ? kept : otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}
