// Keys, mouse and touch. The numbers are those of `set_control` in `src/lib.rs`.

const CONTROLS = ["left", "right", "up", "down", "b", "a", "back", "forward", "swing", "dock"];
const KEYS = {
  arrowleft: "left", arrowright: "right", arrowup: "up", arrowdown: "down",
  x: "a", enter: "a", z: "b", backspace: "b", q: "back", w: "forward", " ": "swing", d: "dock",
};
const WHEEL_DEGREES = 6;
const WHEEL_NOTCH_PIXELS = 100;
/** The middle of the d-pad and of the dial do nothing, as a part of their radius. */
const HUB = 0.15;

/** The control for a key: by its letter, or by its place on a keyboard with no Latin letters. */
export function controlFor({ key, code }) {
  return KEYS[/^[ -~]+$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase()];
}

export function connectControls(game, isPaused) {
  const set = (control, down) => game.set_control(CONTROLS.indexOf(control), down);
  const turn = (degrees) => game.turn(Math.round(100 * degrees));

  addEventListener("keydown", (event) => {
    const control = controlFor(event);
    if (!control || isPaused() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) set(control, true);
  });
  addEventListener("keyup", (event) => controlFor(event) && set(controlFor(event), false));
  addEventListener("blur", () => game.let_go());

  addEventListener("wheel", (event) => {
    const notches = event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? WHEEL_NOTCH_PIXELS : 3);
    turn(-WHEEL_DEGREES * notches);
  }, { passive: true });

  for (const button of document.querySelectorAll("[data-control]")) {
    onDrag(button, (from, to) => {
      if (!from || !to) set(button.dataset.control, button.classList.toggle("down", Boolean(to)));
    });
  }

  const pad = document.getElementById("pad");
  onDrag(pad, (_, to) => {
    const way = to && to.reach > HUB && ["up", "right", "down", "left"][Math.round(to.bearing / 90 + 4) % 4];
    for (const arm of pad.children) set(arm.dataset.way, arm.classList.toggle("down", arm.dataset.way === way));
  });

  onDrag(document.getElementById("crank"), (from, to) => {
    if (from?.reach > HUB && to?.reach > HUB) turn(((to.bearing - from.bearing + 540) % 360) - 180);
  });

  // On the screen, a pull down winds back and a push up flicks, at a degree a pixel.
  const screen = document.getElementById("screen");
  onDrag(screen, (from, to) => from && to && turn(120 * (from.y - to.y)));
}

/** Calls `move(from, to)` as one pointer drags; `from` is missing at first, and `to` at last. */
function onDrag(element, move) {
  let pointer, from;
  const go = (to) => {
    move(from, to);
    from = to;
  };
  const place = ({ clientX, clientY }) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1];
    return { y, reach: Math.hypot(x, y), bearing: (Math.atan2(x, -y) * 180) / Math.PI };
  };
  element.addEventListener("pointerdown", (event) => {
    if (from) return;
    element.setPointerCapture((pointer = event.pointerId));
    go(place(event));
  });
  element.addEventListener("pointermove", (event) => from && event.pointerId === pointer && go(place(event)));
  for (const ending of ["pointerup", "pointercancel"]) {
    element.addEventListener(ending, (event) => from && event.pointerId === pointer && go(undefined));
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
