// Joins the game to the page, and plays it at fifty frames a second.

import { connectControls } from "./controls.js";
import { element } from "./elements.js";
import { loadGame } from "./game.js";
import { dropLink, hasLink } from "./link.js";
import { Menu } from "./menu.js";
import { showNotice, warn } from "./notice.js";
import { Saving } from "./saving.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { Files } from "./storage.js";

const FRAME_MS = 20;
/** After a longer stall the game carries on from where it was, rather than racing to catch up. */
const LONGEST_CATCH_UP_MS = 100;

const canvas = element("screen", HTMLCanvasElement);
const [crank, arm] = ["crank", "arm"].map((id) => element(id, HTMLElement));
const [screen, speaker] = [new Screen(canvas), new Speaker()];

// Errors that are not the page's own, as from an extension, come with no `error`.
let hasCrashed = false;
addEventListener("error", ({ error }) => {
  if (!error) return;
  hasCrashed = true;
  showNotice(`${document.title} has stopped. Reload to carry on from the last save.`);
});

const files = Files.open();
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
  },
  share: (kind, code) => menu.addLink(kind, code),
}, files);
const menu = new Menu(game);
if (files) {
  files.noteAsRead();
  game.load();
} else {
  warn("This browser blocks storage for this page. You can play, but nothing will be saved.");
}
game.start();
if (hasLink() && !game.is_offering()) warn("That link was cut short or changed, and names no run. Ask for it again.");
addEventListener("hashchange", () => location.reload());

const saving = files && new Saving(game, files);
const isPaused = () => hasCrashed || menu.isOpen || Boolean(saving?.isWaiting);
connectControls(game, isPaused);
document.addEventListener("visibilitychange", () => document.hidden || isPaused() || game.wake());
showNotice();

let nextFrame = -Infinity;
requestAnimationFrame(function refresh(now) {
  if (now > nextFrame + LONGEST_CATCH_UP_MS) nextFrame = now;
  for (; nextFrame <= now; nextFrame += FRAME_MS) {
    if (isPaused()) continue;
    const isTouched = game.play_frame();
    saving?.afterFrame(isTouched);
  }
  if (hasLink() && !game.is_offering()) dropLink();
  requestAnimationFrame(refresh);
});
