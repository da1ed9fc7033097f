// Draws the game's frame with every pixel the same size.

import { element } from "./elements.js";

export const WIDTH = 400;
export const HEIGHT = 240;
const ROW_BYTES = 52;
const [INK, PAPER] = new Uint32Array(Uint8Array.of(38, 36, 32, 255, 228, 225, 216, 255).buffer);

export class Screen {
  #image = new ImageData(WIDTH, HEIGHT);
  #small = new OffscreenCanvas(WIDTH, HEIGHT);
  #bay = element("bay", HTMLElement);
  #canvas;
  /** @type {Uint8Array | undefined} */
  #unpainted;
  /** @type {Uint8Array} The frame that the image holds. Most of the next is the same. */
  #painted = new Uint8Array();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    // A wider window may move the bay and leave it the same size.
    const observer = new ResizeObserver(() => this.#fit());
    [this.#bay, document.body].forEach((it) => observer.observe(it));
  }

  /**
   * Of several frames that are played to catch up, only the last is painted.
   * @param {Uint8Array} frame
   */
  show(frame) {
    if (!this.#unpainted) queueMicrotask(() => this.#unpack());
    this.#unpainted = frame.slice();
  }

  #unpack() {
    const frame = this.#unpainted ?? new Uint8Array();
    this.#unpainted = undefined;
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0, at = y * ROW_BYTES; x < WIDTH; x += 8, at++) {
        if (frame[at] === this.#painted[at]) continue;
        for (let bit = 0; bit < 8; bit++) pixels[y * WIDTH + x + bit] = frame[at] & (128 >> bit) ? PAPER : INK;
      }
    }
    this.#painted = frame;
    this.#small.getContext("2d")?.putImageData(this.#image, 0, 0);
    this.#paint();
  }

  #paint() {
    const context = this.#canvas.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#small, 0, 0, this.#canvas.width, this.#canvas.height);
  }

  #fit() {
    const bay = this.#bay.getBoundingClientRect();
    const dots = devicePixelRatio;
    const bezel = parseFloat(getComputedStyle(this.#bay).getPropertyValue("--bezel"));
    const room = dots * Math.min((bay.width - 2 * bezel) / WIDTH, (bay.height - 2 * bezel) / HEIGHT);
    // A whole number of dots to a pixel, unless that wastes much, or space is short as it is with no bezel.
    const squeezed = bezel === 0 || Math.floor(room) < (dots >= 2 ? 0.8 : 0.7) * room;
    const scale = squeezed ? room : Math.floor(room);
    /** @param {number} length */
    const onDot = (length) => Math.round(length * dots) / dots;
    const [width, height] = [(WIDTH * scale) / dots, (HEIGHT * scale) / dots];
    // Enlarged with hard edges and then smoothed down, every pixel looks the same size.
    const enlarged = squeezed ? Math.ceil(scale) : 1;
    Object.assign(this.#canvas, { width: WIDTH * enlarged, height: HEIGHT * enlarged });
    this.#canvas.style.imageRendering = squeezed ? "auto" : "pixelated";
    // The style sheet places both the screen and the menu by these.
    const [left, top] = [bay.left + (bay.width - width) / 2, bay.top + (bay.height - height) / 2].map(onDot);
    for (const [name, length] of Object.entries({ left, top, width, height })) {
      document.documentElement.style.setProperty(`--screen-${name}`, `${length}px`);
    }
    this.#paint();
  }
}
