// Reads a gamepad. `crankwork-controls` decides what its buttons and sticks do.

/** @import { Game } from "./game.js" */

const FULL_TILT = 1000;

/**
 * Tells the game how the gamepad that was used last stands, and says whether it asks for the menu.
 * @param {Game} game
 */
export function readGamepad(game) {
  const pad = connected().sort((a, b) => b.timestamp - a.timestamp).at(0);
  const buttons = pad?.buttons.reduce((mask, { pressed }, bit) => mask | (Number(pressed) << bit), 0) ?? 0;
  // On a pad that the browser does not know, the third and fourth axes may be triggers at full tilt.
  const axes = pad?.axes.slice(0, pad.mapping === "standard" ? 4 : 2) ?? [];
  const [leftX, leftY, rightX, rightY] = [0, 1, 2, 3].map((axis) => FULL_TILT * (axes[axis] ?? 0));
  return game.set_gamepad(buttons, leftX, leftY, rightX, rightY);
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The call is missing on plain HTTP, and may be forbidden in a frame.
    return [];
  }
}
