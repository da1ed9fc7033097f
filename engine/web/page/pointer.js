// The mouse and the finger: on the game's screen, the d-pad, the buttons and the dial.

import { element, marked } from "./elements.js";
import { setControl } from "./game.js";
import { HEIGHT, WIDTH } from "./screen.js";

/** @import { Game } from "./game.js" */

/**
 * Where a pointer is on a surface.
 * @typedef {object} Place
 * @property {number} reach From 0 in the middle to 1 at the rim.
 * @property {number} bearing In degrees clockwise from straight up.
 */

/** In the order of the numbers that `point` takes. */
const PHASES = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
const WHEEL_DEGREES = 6;
const WHEEL_NOTCH_PIXELS = 100;
/** The middle of the d-pad and of the dial do nothing, as a part of their radius. */
const HUB = 0.15;
/** The bits of `MouseEvent.buttons` for the right and the middle button. */
const SWING_BUTTONS = 2 | 4;

/**
 * @param {Game} game
 * @param {() => boolean} isPaused
 */
export function connectPointer(game, isPaused) {
  /** @type {(control: string, down: boolean) => void} */
  const set = (control, down) => setControl(game, control, down);
  followOnTheScreen(game, isPaused);
  addEventListener("blur", () => game.let_go());

  addEventListener("wheel", (event) => {
    const notches = event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? WHEEL_NOTCH_PIXELS : 3);
    // With Ctrl it is a zoom, as is a pinch on a touchpad.
    if (!isPaused() && !event.ctrlKey) game.turn(Math.round(-100 * WHEEL_DEGREES * notches), false);
  }, { passive: true });

  // Mouse events, because a button that joins a drag in progress makes no pointer event of its own.
  for (const change of /** @type {const} */ (["mousedown", "mouseup"])) {
    addEventListener(change, (event) => isPaused() || set("right-button", (event.buttons & SWING_BUTTONS) !== 0));
  }
  addEventListener("contextmenu", (event) => isPaused() || event.target instanceof HTMLInputElement || event.preventDefault());

  // Hints name the keys, unless the player is using the page's own buttons.
  addEventListener("pointerdown", ({ pointerType, target }) => {
    if (pointerType === "touch" || (target instanceof Element && target.closest("#pad, #buttons"))) game.take_up(false);
  }, { capture: true });

  for (const [button, control] of marked("control")) {
    onDrag(button, (from, to) => {
      if (!from || !to) set(control, button.classList.toggle("down", Boolean(to)));
    });
  }
  // A screen reader presses a button with a click that no pointer made.
  for (const [button, control] of [...marked("control"), ...marked("way")]) {
    button.addEventListener("click", ({ detail }) => detail || [true, false].forEach((down) => set(control, down)));
  }

  onDrag(element("pad", HTMLElement), (_, to) => {
    const way = to && to.reach > HUB && ["up", "right", "down", "left"][Math.round(to.bearing / 90 + 4) % 4];
    for (const [arm, its] of marked("way")) set(its, arm.classList.toggle("down", its === way));
  });

  onDrag(element("crank", HTMLElement), (from, to) => {
    if (!from || !to || Math.min(from.reach, to.reach) <= HUB) return;
    game.turn(Math.round(100 * (((to.bearing - from.bearing + 540) % 360) - 180)), true);
  });
}

/**
 * Passes on what one pointer does on the screen, in the game's pixels. Any other finger is ignored.
 * @param {Game} game
 * @param {() => boolean} isPaused
 */
function followOnTheScreen(game, isPaused) {
  const screen = element("screen", HTMLElement);
  /** @type {number | undefined} */
  let held;
  PHASES.forEach((name, phase) => screen.addEventListener(name, ({ pointerId, button, clientX, clientY }) => {
    const isHovering = held === undefined && name === "pointermove";
    if (name === "pointerdown" && held === undefined && button === 0) screen.setPointerCapture((held = pointerId));
    if (held !== pointerId && !isHovering) return;
    if (name === "pointerup" || name === "pointercancel") held = undefined;
    const { left, top, width, height } = screen.getBoundingClientRect();
    if (!isPaused()) game.point(phase, Math.floor((WIDTH * (clientX - left)) / width), Math.floor((HEIGHT * (clientY - top)) / height));
  }));
}

/**
 * Calls `move` as one pointer drags; `from` is missing at first, and `to` at last.
 * @param {HTMLElement} surface
 * @param {(from?: Place, to?: Place) => void} move
 */
function onDrag(surface, move) {
  let pointer = 0;
  /** @type {Place | undefined} */
  let from;
  /** @param {Place} [to] */
  const go = (to) => {
    move(from, to);
    from = to;
  };
  /** @type {(event: PointerEvent) => Place} */
  const place = ({ clientX, clientY }) => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1];
    return { reach: Math.hypot(x, y), bearing: (Math.atan2(x, -y) * 180) / Math.PI };
  };
  surface.addEventListener("pointerdown", (event) => {
    if (from || event.button !== 0) return;
    surface.setPointerCapture((pointer = event.pointerId));
    go(place(event));
  });
  surface.addEventListener("pointermove", (event) => from && event.pointerId === pointer && go(place(event)));
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(ending, (event) => from && event.pointerId === pointer && go());
  }
}
