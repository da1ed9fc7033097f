// The keyboard: keys as buttons, and letters as text while the game asks for some.

import { element } from "./elements.js";
import { setControl } from "./game.js";

/** @import { Game } from "./game.js" */

/** @type {Record<string, string | undefined>} */
const KEYS = {
  arrowleft: "left", arrowright: "right", arrowup: "up", arrowdown: "down",
  x: "a", a: "a", enter: "a", z: "b", b: "b", backspace: "b",
  q: "back", w: "forward", " ": "swing", d: "dock", r: "read", escape: "menu",
};
const BACKSPACE = "\b";
/** A held key repeats within this time of the page's return, and no hand presses one so soon. */
const FIRST_REPEAT_MS = 100;

/**
 * The control for a key: by its letter, or by its place on a keyboard with no Latin letters.
 * @param {KeyboardEvent} event
 */
export function controlFor({ key, code }) {
  return KEYS[/^[ -~]+$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase()];
}

/**
 * @param {Game} game
 * @param {() => boolean} isPaused
 * @param {() => void} openMenu
 */
export function connectKeyboard(game, isPaused, openMenu) {
  /** @param {string} text */
  const type = (text) => [...text].forEach((letter) => game.type_char(letter.codePointAt(0) ?? 0));
  /** @param {string} control */
  const tap = (control) => [true, false].forEach((down) => setControl(game, control, down));
  const field = element("typing", HTMLInputElement);
  ignoreKeysHeldAtFocus();

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isForAButton = target instanceof HTMLButtonElement && target.tabIndex >= 0 && ["Enter", " "].includes(key);
    if (isPaused() || event.defaultPrevented || isShortcut || isForAButton) return;
    if (target === field && key !== "Enter" && key !== "Escape") return;
    const letter = key === "Backspace" ? BACKSPACE : [...key].length === 1 && key;
    const text = game.wants_text() && letter;
    const control = controlFor(event);
    if (!text && !control) return;
    event.preventDefault();
    if (target !== field) game.take_up(true);
    if (text) type(text);
    else if (event.repeat || !control) return;
    else if (control === "read") game.narrate(true);
    else if (control !== "menu") setControl(game, control, true);
    else if (game.wants_text()) tap("b");
    else openMenu();
    // The field is about to be hidden, and would send no keyup.
    if (target === field) setControl(game, "a", false);
  });
  addEventListener("keyup", (event) => setControl(game, controlFor(event) ?? "", false));

  addEventListener("paste", (event) => {
    if (event.target !== field && !isPaused() && game.wants_text()) type(event.clipboardData?.getData("text").trim().slice(0, field.maxLength) ?? "");
  });

  // A phone's keyboard may rewrite a whole word at a stroke, so all of the field is typed again.
  let typed = "";
  field.addEventListener("focus", () => (field.value = typed = ""));
  field.addEventListener("blur", () => (field.value = ""));
  field.addEventListener("input", () => {
    type(BACKSPACE.repeat(typed.length) + field.value);
    typed = field.value;
  });
}

/** Chromium on Linux reports the first repeat of a key that went down elsewhere as a press. */
function ignoreKeysHeldAtFocus() {
  let returnedAt = -Infinity;
  addEventListener("blur", () => addEventListener("focus", (event) => (returnedAt = event.timeStamp), { once: true }));
  addEventListener("keydown", (event) => {
    if (event.timeStamp - returnedAt < FIRST_REPEAT_MS) event.stopImmediatePropagation();
  }, { capture: true });
}
