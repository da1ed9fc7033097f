// Moves the focus in a dialog by a d-pad, and presses what has it.

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} control
 */
export function steer(dialog, control) {
  const stops = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll("button:not([hidden]), select")]);
  const cursor = stops.findIndex((stop) => stop === document.activeElement);
  const focused = stops[cursor];
  if (control === "up") stops.at(Math.max(cursor, 0) - 1)?.focus();
  else if (control === "down") stops[(cursor + 1) % stops.length]?.focus();
  else if (focused instanceof HTMLSelectElement) turn(focused, control === "left" ? -1 : 1);
  else if (control === "a" || control === "swing") focused?.click();
}

/** @type {(select: HTMLSelectElement, by: number) => void} */
function turn(select, by) {
  select.selectedIndex = (select.selectedIndex + by + select.length) % select.length;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}
