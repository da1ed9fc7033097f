// Joins the game to the page, and plays it at fifty frames a second.

import { element } from "./elements.js";
import extend from "./extension.js";
import { CONTROLS, loadGame, setControl } from "./game.js";
import { readGamepad } from "./gamepad.js";
import { connectKeyboard } from "./keyboard.js";
import { dropLink, hasLink } from "./link.js";
import { Menu } from "./menu.js";
import { say, showNotice, warn, warningButtons } from "./notice.js";
import { installer, keepOffline } from "./offline.js";
import { connectPointer } from "./pointer.js";
import { Saving } from "./saving.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { steer } from "./steering.js";
import { Files } from "./storage.js";
import { chooseFiles, download, protectProgress } from "./transfer.js";

const FRAME_MS = 20;
/** After a longer stall the game carries on from where it was, rather than racing to catch up. */
const LONGEST_CATCH_UP_MS = 100;

const canvas = element("screen", HTMLCanvasElement);
const [crank, arm, dialName] = ["crank", "arm", "dial-name"].map((id) => element(id, HTMLElement));
const [screen, speaker] = [new Screen(canvas), new Speaker()];

// Errors that are not the page's own, as from an extension, come with no `error`.
let hasCrashed = false;
addEventListener("error", ({ error }) => {
  if (!error) return;
  hasCrashed = true;
  showNotice(`${document.title} has stopped. Reload to carry on from the last save.`);
});

/**
 * Sets a data attribute. Setting one to what it is would still restyle the page.
 * @type {(on: HTMLElement, name: string, value: string) => void}
 */
const mark = (on, name, value) => {
  if (on.dataset[name] !== value) on.dataset[name] = value;
};

/** @type {{ name: string, bytes: Uint8Array }} */
let chosen = { name: "", bytes: new Uint8Array() };
const files = Files.open();
const game = await loadGame({
  show: (frame) => screen.show(frame),
  play: (samples) => speaker.play(samples),
  showCrank(degrees, docked) {
    arm.style.rotate = `${degrees}deg`;
    crank.setAttribute("aria-valuenow", String(degrees));
    if (docked === crank.classList.contains("docked")) return;
    crank.classList.toggle("docked", docked);
    dialName.textContent = docked ? "docked: turn to use" : "↻ crank dial";
  },
  hear(field, text) {
    if (field === "scene" || field === "selected") mark(canvas, field, text);
    // On a grid, what is selected is a cell such as e2.
    if (field === "selected") mark(document.body, "inMenu", String(!/^([a-z]\d+)?$/.test(text)));
    if (field === "device") mark(document.body, field, text);
    if (field === "speech") say(text);
    if (field === "refusal") warn(`${chosen.name} was not imported. ${text}`);
    if (field === "menuEntry") menu.addEntry(text);
  },
  share: (kind, code) => menu.addLink(kind, code),
  download,
  chosenFile: () => chosen.bytes,
}, files);
const menu = new Menu(game);
if (files) {
  files.noteAsRead();
  game.load();
} else {
  warn("This browser blocks storage for this page. You can play, but nothing will be saved.");
}
const isHandheld = matchMedia("(pointer: coarse)").matches;
game.take_up(!isHandheld);
game.start();

/** @type {(() => void)[]} */
const afterFrame = [];
extend({ game, warn, onMenu: (fill) => menu.onOpen(fill), onFrame: (callback) => void afterFrame.push(callback) });
if (hasLink() && !game.is_offering()) warn("That link was cut short or changed, and names no run. Ask for it again.");
addEventListener("hashchange", () => location.reload());

const saving = files && new Saving(game, files);
const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
const isPaused = () => hasCrashed || Boolean(saving?.isWaiting || openDialog());
const isOnAGamepad = () => document.body.dataset.device === "gamepad";
connectPointer(game, isPaused);
connectKeyboard(game, isPaused, () => menu.open());
document.addEventListener("visibilitychange", () => document.hidden || isPaused() || game.wake());

menu.onOpen((addButton) => {
  // A gamepad has no other way to them.
  if (isOnAGamepad()) warningButtons().forEach((it) => addButton(`message: ${it.textContent}`, () => it.click()));
  // A phone's bars take much of its height, and it has no F11.
  if (isHandheld && document.fullscreenEnabled && !document.fullscreenElement) {
    addButton("full screen", () => document.documentElement.requestFullscreen().catch(() => {}));
  }
  const docking = crank.classList.contains("docked") ? "use the crank again" : "play without the crank";
  addButton(docking, () => setControl(game, "dock", true));
  if (game.carries_saves()) addButton("export save", () => game.export_save());
  if (game.carries_saves() && saving) {
    addButton("import save", () => chooseFiles((name, bytes) => {
      chosen = { name, bytes };
      saving.write(() => game.import_save());
    }));
  }
  const install = installer();
  if (install) addButton("install as an app", install);
});
showNotice();
element("bay", HTMLElement).focus();
keepOffline(() => (saving?.save(), Boolean(saving)));

let isProtected = !saving;
let nextFrame = -Infinity;
requestAnimationFrame(function refresh(now) {
  if (now > nextFrame + LONGEST_CATCH_UP_MS) nextFrame = now;
  for (; nextFrame <= now && !hasCrashed; nextFrame += FRAME_MS) {
    const asksForMenu = document.hasFocus() && readGamepad(game);
    const dialog = openDialog();
    if (dialog) steerDialog(dialog, asksForMenu);
    else if (asksForMenu && !isPaused()) menu.open();
    else if (!isPaused()) playFrame();
  }
  if (hasLink() && !game.is_offering()) dropLink();
  requestAnimationFrame(refresh);
});

function playFrame() {
  const isTouched = game.play_frame();
  saving?.afterFrame(isTouched);
  if (isTouched && isOnAGamepad()) speaker.wake();
  mark(document.body, "typing", String(Boolean(game.wants_text())));
  if (isTouched && !isProtected && game.has_progress()) {
    isProtected = true;
    protectProgress(game);
  }
  afterFrame.forEach((callback) => callback());
}

/** @type {(dialog: HTMLDialogElement, closes: boolean) => void} */
function steerDialog(dialog, closes) {
  const pressed = game.menu_buttons();
  const control = closes ? "menu" : CONTROLS.find((_, bit) => pressed & (1 << bit));
  if (!control) return;
  if (menu.isOpen) menu.press(control);
  else if (control === "menu" || control === "b") dialog.close();
  else steer(dialog, control);
}
