// When this page may save. Of several windows, only the one that was played last runs and saves.

import { GAME_ID } from "./elements.js";
import { showNotice } from "./notice.js";

/** @import { Game } from "./game.js" */
/** @import { Files } from "./storage.js" */

export class Saving {
  #game;
  #files;
  /** Tells the other windows that this one has "opened", or is being "played". */
  #others = new BroadcastChannel(`${GAME_ID}`);
  /**
   * An unplayed page has nothing to save. One that waits has given way to another window.
   * @type {"unplayed" | "played" | "waiting" | "crashed"}
   */
  #state = "unplayed";

  /**
   * @param {Game} game
   * @param {Files} files
   */
  constructor(game, files) {
    this.#game = game;
    this.#files = files;
    this.#others.onmessage = ({ data }) => {
      this.save();
      if (data === "played" && this.#state === "played") this.#wait();
    };
    this.#others.postMessage("opened");
    for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => this.save());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.save() : this.#check()));
    for (const news of ["storage", "pageshow", "focus"]) addEventListener(news, () => this.#check());
    for (const gesture of ["keydown", "pointerdown"]) {
      addEventListener(gesture, (event) => this.#goOn(event), { capture: true });
    }
    // A call that did not finish may have left the game in a state not fit to save.
    addEventListener("error", ({ error }) => error && (this.#state = "crashed"));
  }

  get isWaiting() {
    return this.#state === "waiting";
  }

  /** @param {boolean} isTouched Whether the player did anything in the frame. */
  afterFrame(isTouched) {
    if (isTouched) this.#notePlay();
    if (this.#state === "played" && !this.#game.save_if_due()) this.#check();
  }

  /**
   * Lets `change` write files, unless another window has the right to.
   * @param {() => void} change
   */
  write(change) {
    this.#notePlay();
    if (this.#state === "played") change();
  }

  #notePlay() {
    if (this.#state !== "unplayed") return;
    if (this.#files.areOutdated) return this.#wait();
    this.#state = "played";
    this.#others.postMessage("played");
  }

  save() {
    if (this.#state !== "played") return;
    if (this.#files.areOutdated) return this.#wait();
    this.#game.save();
  }

  #check() {
    if (this.#state === "crashed" || !this.#files.areOutdated) return;
    if (this.#state === "unplayed" && document.hasFocus()) return location.reload();
    this.#wait();
  }

  #wait() {
    this.#state = "waiting";
    showNotice("You have played in another tab. Press a key or touch the page to go on here.");
  }

  /**
   * The gesture that wakes a waiting page is not meant for the game.
   * @param {Event} event
   */
  #goOn(event) {
    if (!this.isWaiting) return;
    event.stopPropagation();
    if (this.#files.areOutdated) return location.reload();
    showNotice();
    this.#game.let_go();
    this.#state = "unplayed";
    this.#notePlay();
  }
}
