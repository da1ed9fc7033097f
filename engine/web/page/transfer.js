// Carries the save out of the browser and into it, and guards it against being cleared away.

import { GAME_ID } from "./elements.js";
import { warn } from "./notice.js";
import { installer, isInstalled } from "./offline.js";

/** @import { Game } from "./game.js" */

/** The name under which the Playdate and the desktop load a save. */
const FILE_NAME = "save-a.bin";
/** More than any save. The rest of a larger file is not read. */
const MOST_BYTES = 1 << 20;
const REMINDED = `${GAME_ID}-reminded`;
const REMIND_EVERY_MS = 14 * 86_400_000;

/** @param {Uint8Array} bytes */
export function download(bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
}

/**
 * Asks for files, and hands each to `take`.
 * @param {(name: string, bytes: Uint8Array) => void} take
 */
export function chooseFiles(take) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = async () => {
    for (const file of picker.files ?? []) {
      const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => undefined);
      if (bytes) take(file.name, new Uint8Array(bytes));
      else warn(`${file.name} could not be read.`);
    }
  };
  picker.click();
}

/**
 * Asks the browser to keep the storage. If it will not promise to, offers the player the ways that do.
 * @param {Game} game
 */
export async function protectProgress(game) {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (isKept || isInstalled() || Date.now() - Number(localStorage.getItem(REMINDED)) < REMIND_EVERY_MS) return;
  const install = installer();
  const advice = install ? "Install the game, or export your save." : "Export it, or add the game to your home screen and import it there.";
  const actions = { ...(install && { Install: install }), Export: () => game.export_save() };
  const line = warn(`This browser may delete your progress. ${advice}`, actions, () => {
    try {
      localStorage.setItem(REMINDED, String(Date.now()));
    } catch {
      // With no room for the note, the player is only reminded again.
    }
  });
  line?.classList.add("can-wait");
}
