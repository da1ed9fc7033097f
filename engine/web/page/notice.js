// What the page tells the player itself.

import { element } from "./elements.js";

/** A screen reader has said a sentence long before so many more have come. */
const SENTENCES_KEPT = 12;

const [notice, warnings, speech] = ["notice", "warnings", "speech"].map((id) => element(id, HTMLElement));

/**
 * Lays words over the screen, for as long as the game cannot be played. With none, takes them off.
 * @param {string} [words]
 */
export function showNotice(words = "") {
  if (notice.textContent !== words) Object.assign(notice, { hidden: !words, textContent: words });
}

/**
 * Adds a line at the edge of the screen, which stays until the player presses one of its buttons.
 * @param {string} words
 * @param {Record<string, () => void>} [actions] Buttons besides OK, by their labels.
 * @param {() => void} [onClose]
 * @returns {HTMLElement | undefined} The line, unless those words were showing already.
 */
export function warn(words, actions = {}, onClose) {
  if ([...warnings.children].some((line) => line.firstChild?.textContent === words)) return;
  const line = document.createElement("p");
  line.append(Object.assign(document.createElement("span"), { textContent: words }));
  const close = Object.keys(actions).length ? "Later" : "OK";
  for (const [textContent, action] of Object.entries({ ...actions, [close]: () => {} })) {
    const onclick = () => {
      line.remove();
      element("bay", HTMLElement).focus();
      action();
      onClose?.();
    };
    line.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  return warnings.appendChild(line);
}

export const warningButtons = () => [...warnings.querySelectorAll("button")];

/**
 * Has a screen reader say something, after whatever it is saying.
 * @param {string} words
 */
export function say(words) {
  speech.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (speech.children.length > SENTENCES_KEPT) speech.firstChild?.remove();
}
