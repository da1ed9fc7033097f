// Joins the game to the page, and plays it at fifty frames a second.

import { connectControls } from "./controls.js";
import { element } from "./elements.js";
import { NO_ENTRY, loadGame } from "./game.js";
import { Menu } from "./menu.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { onSaveElsewhere } from "./storage.js";

const FRAME_MS = 20;
/** After a longer stall the game carries on from where it was, rather than racing to catch up. */
const LONGEST_CATCH_UP_MS = 100;

const canvas = element("screen", HTMLCanvasElement);
const [crank, arm, notice] = ["crank", "arm", "notice"].map((id) => element(id, HTMLElement));
const [screen, speaker] = [new Screen(canvas), new Speaker()];

/** @param {string} words */
const tell = (words) => Object.assign(notice, { hidden: false, textContent: words });
addEventListener("error", () => tell("Kingfall has stopped. Reload to carry on from the last save."));

const game = await loadGame({
  show: (frame) => screen.show(frame),
  play: (samples) => speaker.play(samples),
  showCrank(degrees, docked) {
    arm.style.rotate = `${degrees}deg`;
    crank.setAttribute("aria-valuenow", String(degrees));
    crank.classList.toggle("docked", docked);
  },
  hear(field, text) {
    if (field === "scene") canvas.dataset.scene = text;
    if (field === "menuEntry") menu.addEntry(text);
    if (field === "code" && text) menu.addLink(text);
  },
});
const menu = new Menu(game);
game.start();
// The link has done its work; a reload should not offer its run again.
history.replaceState(null, "", location.pathname + location.search);
addEventListener("hashchange", () => location.reload());
connectControls(game, () => menu.isOpen);
notice.hidden = true;

// Playing on here would overwrite what another tab has saved, so this one starts again from that.
let isOutdated = false;
onSaveElsewhere(() => {
  isOutdated = true;
  tell("You have played in another tab. Press a key or touch the page to go on here.");
  for (const gesture of ["keydown", "pointerdown"]) addEventListener(gesture, () => location.reload());
});

// A frame that did not finish may have left the game in a state not fit to save.
let inFrame = false;
const save = () => inFrame || isOutdated || game.save();
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", () => (document.hidden ? save() : game.resume(NO_ENTRY)));

let nextFrame = -Infinity;
requestAnimationFrame(function refresh(now) {
  if (now > nextFrame + LONGEST_CATCH_UP_MS) nextFrame = now;
  inFrame = true;
  for (; nextFrame <= now; nextFrame += FRAME_MS) {
    if (!menu.isOpen && !isOutdated) game.play_frame();
  }
  inFrame = false;
  requestAnimationFrame(refresh);
});
