// Stands in for the Playdate's System Menu.

import { element } from "./elements.js";
import { NO_ENTRY } from "./game.js";
import { controlFor } from "./keyboard.js";
import { linkTo } from "./link.js";
import { steer } from "./steering.js";

/** @import { Game } from "./game.js" */

export class Menu {
  #dialog = element("menu", HTMLDialogElement);
  #game;
  /** @type {((addButton: (label: string, action: () => void) => void) => void)[]} */
  #fillers = [];

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    element("open-menu", HTMLElement).addEventListener("click", () => this.open());
    this.#dialog.addEventListener("click", (event) => event.target === this.#dialog && this.#close(NO_ENTRY));
    // A phone's back gesture closes the dialog with no key and no click.
    this.#dialog.addEventListener("cancel", () => game.resume(NO_ENTRY));
    this.#dialog.addEventListener("close", () => document.querySelector("dialog[open]") ?? element("bay", HTMLElement).focus());
    addEventListener("keydown", (event) => {
      const control = this.isOpen && controlFor(event);
      if (!control) return;
      event.preventDefault();
      if (!event.repeat) this.press(control);
    });
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /**
   * Calls `fill` each time the menu opens, to add buttons after the game's own.
   * @param {(addButton: (label: string, action: () => void) => void) => void} fill
   */
  onOpen(fill) {
    this.#fillers.push(fill);
  }

  /** @param {string} label */
  addEntry(label) {
    const entry = this.#dialog.children.length - 1;
    this.#addButton(label, () => this.#close(entry));
  }

  /**
   * @param {string} kind
   * @param {string} code
   */
  addLink(kind, code) {
    const button = this.#addButton(`copy link to ${code}`, async () => {
      try {
        await navigator.clipboard.writeText(linkTo(kind, code));
        button.textContent = "copied";
      } catch {
        prompt("The link to this run", linkTo(kind, code));
      }
    });
  }

  /**
   * The pointer does not move the keys' cursor, since it may be resting where the menu opens.
   * @param {string} label
   * @param {() => void} action
   */
  #addButton(label, action) {
    const button = Object.assign(document.createElement("button"), { textContent: label, onclick: action });
    return this.#dialog.appendChild(button);
  }

  open() {
    this.#dialog.replaceChildren();
    this.#addButton("resume", () => this.#close(NO_ENTRY));
    this.#game.describe_menu();
    for (const fill of this.#fillers) {
      fill((label, action) => this.#addButton(label, () => {
        this.#close(NO_ENTRY);
        action();
      }));
    }
    const version = `Version ${document.documentElement.dataset.version}`;
    this.#dialog.append(Object.assign(document.createElement("small"), { textContent: version }));
    this.#dialog.showModal();
  }

  /** @param {number} entry */
  #close(entry) {
    this.#dialog.close();
    this.#game.resume(entry);
  }

  /** @param {string} control */
  press(control) {
    if (control === "menu" || control === "b") this.#close(NO_ENTRY);
    else steer(this.#dialog, control);
  }
}
