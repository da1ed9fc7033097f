// Stands in for the Playdate's System Menu.

import { controlFor } from "./controls.js";
import { linkTo } from "./game.js";

const NO_ENTRY = -1;

export class Menu {
  #dialog = document.getElementById("menu");
  #game;

  get isOpen() {
    return this.#dialog.open;
  }

  connect(game) {
    this.#game = game;
    document.getElementById("open-menu").addEventListener("click", () => this.#open());
    this.#dialog.addEventListener("click", (event) => event.target === this.#dialog && this.#close(NO_ENTRY));
    addEventListener("keydown", (event) => this.#press(event));
  }

  addEntry(label) {
    const entry = this.#dialog.children.length - 1;
    this.#addButton(label, () => this.#close(entry));
  }

  addLink(code) {
    const button = this.#addButton(`copy link to run ${code}`, async () => {
      try {
        await navigator.clipboard.writeText(linkTo(code));
        button.textContent = "copied";
      } catch {
        prompt("The link to this run", linkTo(code));
      }
    });
  }

  #addButton(label, action) {
    const button = Object.assign(document.createElement("button"), { textContent: label, onclick: action });
    button.onpointerenter = () => button.focus();
    return this.#dialog.appendChild(button);
  }

  #open() {
    this.#dialog.replaceChildren();
    this.#addButton("resume", () => this.#close(NO_ENTRY));
    this.#game.describe_menu();
    this.#dialog.showModal();
  }

  #close(entry) {
    this.#dialog.close();
    this.#game.resume(entry);
  }

  #press(event) {
    const control = event.key === "Escape" ? "menu" : this.isOpen && controlFor(event);
    if (!control) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!this.isOpen) return this.#open();
    const buttons = [...this.#dialog.children];
    const cursor = buttons.indexOf(document.activeElement);
    if (control === "menu" || control === "b") this.#close(NO_ENTRY);
    if (control === "a" || control === "swing") buttons[cursor]?.click();
    if (control === "up") buttons.at(cursor - 1).focus();
    if (control === "down") buttons[(cursor + 1) % buttons.length].focus();
  }
}
