// What the page tells the player itself.

import { element } from "./elements.js";

const notice = element("notice", HTMLElement);
const warnings = element("warnings", HTMLElement);

/**
 * Lays words over the screen, for as long as the game cannot be played. With none, takes them off.
 * @param {string} [words]
 */
export function showNotice(words) {
  Object.assign(notice, { hidden: !words, textContent: words ?? "" });
}

/**
 * Adds a line above the screen, which stays until the player closes it.
 * @param {string} words
 */
export function warn(words) {
  const line = Object.assign(document.createElement("p"), { textContent: words });
  line.append(Object.assign(document.createElement("button"), { textContent: "OK", onclick: () => line.remove() }));
  warnings.append(line);
}
