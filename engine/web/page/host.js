// What the page offers a game's `extension.js`.

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Host
 * @property {Game} game The module's exports, with any that the game's crate adds.
 * @property {(fill: (addButton: (label: string, action: () => void) => void) => void) => void} onMenu
 *   Calls `fill` each time the System Menu opens. The menu closes before a button's action runs.
 * @property {(callback: () => void) => void} onFrame Calls back after each frame that is played.
 * @property {(words: string, actions?: Record<string, () => void>) => void} warn
 */

export {};
