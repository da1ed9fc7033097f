// Finds the parts of the page.

/**
 * The element with this id, which must be of this kind.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no #${id}`);
}

/**
 * Every element with this data attribute, and the attribute's value.
 * @param {string} name
 * @returns {[HTMLElement, string][]}
 */
export function marked(name) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-${name}]`));
  return [...all].map((it) => [it, it.dataset[name] ?? ""]);
}

/** The game's name in lower case, which names its module and its saves. */
export const GAME_ID = document.documentElement.dataset.game;
