// Makes the elements of the boards. Text is only ever set as text.

/** The boards by the mode of their runs. */
export const MODES = new Map([
  ["campaign", "Siege campaign"],
  ["survival", "Survival"],
  ["daily", "Daily"],
  ["siege", "Endless siege"],
  ["siege-daily", "Daily siege"],
]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
export function box(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @type {(...children: (Node | string)[]) => HTMLElement} */
export const line = (...children) => Object.assign(box("div", ...children), { className: "line" });

/** @type {(label: string, action: () => unknown) => HTMLButtonElement} */
export const button = (label, action) => make("button", { type: "button", onclick: action }, label);

/** @type {(headings: string[], rows: HTMLElement[]) => HTMLElement} */
export const table = (headings, rows) =>
  box("table", box("thead", box("tr", ...headings.map((it) => make("th", { scope: "col" }, it)))), box("tbody", ...rows));

/** @type {(...cells: (Node | string)[]) => HTMLElement} */
export const row = (...cells) => box("tr", ...cells.map((it) => box("td", it)));

/** @type {(words: string) => string} */
export const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;
