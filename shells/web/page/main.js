// Joins the game to the page, and plays it at fifty frames a second.

import { connectControls } from "./controls.js";
import { loadGame } from "./game.js";
import { Menu } from "./menu.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";

const FRAME_MS = 20;
/** After a longer stall the game carries on from where it was, rather than racing to catch up. */
const LONGEST_CATCH_UP_MS = 100;

const [canvas, crank, arm, notice] = ["screen", "crank", "arm", "notice"].map((id) => document.getElementById(id));
const [screen, speaker, menu] = [new Screen(canvas), new Speaker(), new Menu()];

addEventListener("error", () => {
  Object.assign(notice, { hidden: false, textContent: "Kingfall has stopped. Reload to carry on from the last save." });
});

const game = await loadGame({
  show: (frame) => screen.show(frame),
  play: (samples) => speaker.play(samples),
  showCrank(degrees, docked) {
    arm.style.rotate = `${degrees}deg`;
    crank.setAttribute("aria-valuenow", degrees);
    crank.classList.toggle("docked", docked);
  },
  hear(field, text) {
    if (field === "scene") canvas.dataset.scene = text;
    if (field === "menuEntry") menu.addEntry(text);
    if (field === "code" && text) menu.addLink(text);
  },
});
game.start();
// The link has done its work; a reload should not offer its run again.
history.replaceState(null, "", location.pathname + location.search);
addEventListener("hashchange", () => location.reload());
menu.connect(game);
connectControls(game, () => menu.isOpen);
notice.hidden = true;

// A frame that did not finish may have left the game in a state not fit to save.
let inFrame = false;
const save = () => inFrame || game.save();
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", () => (document.hidden ? save() : game.resume(-1)));

let nextFrame = -Infinity;
requestAnimationFrame(function refresh(now) {
  if (now > nextFrame + LONGEST_CATCH_UP_MS) nextFrame = now;
  inFrame = true;
  for (; nextFrame <= now; nextFrame += FRAME_MS) {
    if (!menu.isOpen) game.play_frame();
  }
  inFrame = false;
  requestAnimationFrame(refresh);
});
