// Keys, mouse and touch. The numbers are those of `set_control` and `turn` in `src/lib.rs`.

import { element, marked } from "./elements.js";

/** @import { Game } from "./game.js" */

/**
 * Where a pointer is on a surface.
 * @typedef {object} Place
 * @property {number} y From -1 at the top to 1 at the bottom.
 * @property {number} reach From 0 in the middle to 1 at the rim.
 * @property {number} bearing In degrees clockwise from straight up.
 */

const CONTROLS = ["left", "right", "up", "down", "b", "a", "back", "forward", "swing", "dock", "right-button"];
const TURNERS = ["wheel", "drag", "dial"];
/** @type {Record<string, string | undefined>} */
const KEYS = {
  arrowleft: "left", arrowright: "right", arrowup: "up", arrowdown: "down",
  x: "a", enter: "a", z: "b", backspace: "b", q: "back", w: "forward", " ": "swing", d: "dock",
};
const WHEEL_DEGREES = 6;
const WHEEL_NOTCH_PIXELS = 100;
/** The middle of the d-pad and of the dial do nothing, as a part of their radius. */
const HUB = 0.15;
/** The bits of `MouseEvent.buttons` for the right and the middle button. */
const SWING_BUTTONS = 2 | 4;
/** A held key repeats within this time of the page's return, and no hand presses one so soon. */
const FIRST_REPEAT_MS = 100;

/**
 * The control for a key: by its letter, or by its place on a keyboard with no Latin letters.
 * @param {KeyboardEvent} event
 */
export function controlFor({ key, code }) {
  return KEYS[/^[ -~]+$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase()];
}

/**
 * @param {Game} game
 * @param {() => boolean} isPaused
 */
export function connectControls(game, isPaused) {
  /** @type {(control: string, down: boolean) => void} */
  const set = (control, down) => game.set_control(CONTROLS.indexOf(control), down);
  /** @type {(degrees: number, turner: string) => void} */
  const turn = (degrees, turner) => game.turn(Math.round(100 * degrees), TURNERS.indexOf(turner));
  ignoreKeysHeldAtFocus();

  addEventListener("keydown", (event) => {
    const control = controlFor(event);
    if (!control || isPaused() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) set(control, true);
  });
  addEventListener("keyup", (event) => {
    const control = controlFor(event);
    if (control) set(control, false);
  });
  addEventListener("blur", () => game.let_go());

  addEventListener("wheel", (event) => {
    const notches = event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? WHEEL_NOTCH_PIXELS : 3);
    turn(-WHEEL_DEGREES * notches, "wheel");
  }, { passive: true });

  // Mouse events, because a button that joins a drag in progress makes no pointer event of its own.
  for (const change of /** @type {const} */ (["mousedown", "mouseup"])) {
    addEventListener(change, (event) => isPaused() || set("right-button", (event.buttons & SWING_BUTTONS) !== 0));
  }
  addEventListener("contextmenu", (event) => isPaused() || event.preventDefault());

  // A phone has no keys, so its hints name the dial from the first touch.
  const noteATouch = (/** @type {PointerEvent} */ event) => {
    if (event.pointerType !== "touch") return;
    turn(0, "dial");
    removeEventListener("pointerdown", noteATouch);
  };
  addEventListener("pointerdown", noteATouch);

  for (const [button, control] of marked("control")) {
    onDrag(button, (from, to) => {
      if (!from || !to) set(control, button.classList.toggle("down", Boolean(to)));
    });
  }

  onDrag(element("pad", HTMLElement), (_, to) => {
    const way = to && to.reach > HUB && ["up", "right", "down", "left"][Math.round(to.bearing / 90 + 4) % 4];
    for (const [arm, its] of marked("way")) set(its, arm.classList.toggle("down", its === way));
  });

  onDrag(element("crank", HTMLElement), (from, to) => {
    if (from && to && Math.min(from.reach, to.reach) > HUB) turn(((to.bearing - from.bearing + 540) % 360) - 180, "dial");
  });

  // On the screen, a pull down winds back and a push up flicks, at a degree a pixel.
  onDrag(element("screen", HTMLElement), (from, to) => from && to && turn(120 * (from.y - to.y), "drag"));
}

/** Chromium on Linux reports the first repeat of a key that went down elsewhere as a press. */
function ignoreKeysHeldAtFocus() {
  let returnedAt = -Infinity;
  addEventListener("blur", () => addEventListener("focus", (event) => (returnedAt = event.timeStamp), { once: true }));
  addEventListener("keydown", (event) => {
    if (event.timeStamp - returnedAt < FIRST_REPEAT_MS) event.stopImmediatePropagation();
  }, { capture: true });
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
    return { y, reach: Math.hypot(x, y), bearing: (Math.atan2(x, -y) * 180) / Math.PI };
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
