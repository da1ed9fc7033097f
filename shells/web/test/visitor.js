// Someone at a browser, with the page's clock in their hands. All that they do is also written
// down as a script, so that the host build can be asked what the screen should show.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, delimiter, extname, join } from "node:path";
import { afterEach } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = join(fileURLToPath(import.meta.url), "../../../..");
export const SEED = 7;
const PICTURES = join(ROOT, "target/web-pictures");
/** Enter is A even on a page that takes text. */
const KEYS = { a: "Enter", b: "z", left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json" };

/** Neither an emulated GPU nor optimising the module repays its cost, in a page that lasts seconds. */
const FLAGS = ["--disable-gpu", "--disable-software-rasterizer", "--js-flags=--no-wasm-tier-up"];
/** Nothing waits this long unless it has failed, or the machine is very busy. */
export const PATIENCE_MS = 90_000;

export const DESKTOP = { viewport: { width: 1040, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 360 } };

/** Errors in any page, and requests for anything but the site's own files. */
const complaints = [];
const contexts = [];
afterEach(() => {
  // Not awaited, since a close has no time limit and the next test does not need it.
  contexts.splice(0).forEach((context) => context.close().catch(() => {}));
  assert.deepEqual(complaints.splice(0), []);
});

const onPath = (program) => process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find(existsSync);

/**
 * Serves target/web on this machine, and starts a browser. A test may set `intercept` to answer first.
 * Chromium's headless shell opens a page in a third of the time, but knows nothing of installing one.
 */
export async function openSite({ installs = false } = {}) {
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://site").pathname;
    const path = join(ROOT, "target/web", name === "/" ? "index.html" : name);
    if (site.intercept?.(name, response, path)) return;
    if (!existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(readFileSync(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const executablePath = process.env.CHROMIUM ?? (installs ? undefined : onPath("chromium-headless-shell")) ?? onPath("chromium");
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const site = {
    browser,
    address: `http://127.0.0.1:${server.address().port}/`,
    close: () => browser.close().finally(() => server.close()),
  };
  return site;
}

/** Runs in the page: time stands still until `refresh` is called. */
function takeTheClock(seed) {
  let waiting, now = 0;
  Date.now = () => (946_684_800 + seed) * 1000;
  window.requestAnimationFrame = (callback) => (waiting = callback);
  window.refresh = (times, milliseconds = 20) => {
    while (times-- > 0) waiting((now += milliseconds));
  };
  // The browser's own input takes a round trip and a real frame for each event.
  window.holdKeys = (keys, frames, rest = 1) => {
    const send = (type) => keys.forEach((key) => document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true })));
    send("keydown");
    window.refresh(frames);
    send("keyup");
    window.refresh(rest);
  };
  // It also joins moves that come close together, so a drag goes on from a real press with made-up events.
  let press;
  addEventListener("pointerdown", (event) => (press = event), { capture: true });
  addEventListener("pointermove", (event) => (window.lastMove = event), { capture: true });
  window.dragTo = (type, { x, y }) => press.target.dispatchEvent(new PointerEvent(type, { pointerId: press.pointerId, clientX: x, clientY: y, bubbles: true }));
}

export class Visitor {
  script = [`seed ${SEED}`];
  #angle = 0;
  /** Where each of the page's buttons is, once a finger has found it. */
  #buttons = new Map();

  static async arrive(site, settings, link = "") {
    const context = await site.browser.newContext({ timezoneId: "UTC", locale: "en", serviceWorkers: "block", ...settings });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    return Visitor.openTab(context, site, settings, link);
  }

  static async openTab(context, site, settings, link = "") {
    const visitor = new Visitor();
    const page = (visitor.page = await context.newPage());
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (it) => it.url().startsWith(site.address) || complaints.push(it.url()));
    if (!settings.realTime) await page.addInitScript(takeTheClock, SEED);
    if (settings.prepare) await page.addInitScript(settings.prepare);
    else await page.addInitScript(() => (window.storedAtLoad = JSON.stringify(localStorage)));
    if (settings.hasTouch) visitor.glass = await context.newCDPSession(page);
    await page.goto(site.address + link);
    if (!settings.mayFail) await visitor.loaded();
    return visitor;
  }

  loaded = () => this.page.waitForFunction(() => document.getElementById("notice")?.hidden, undefined, { polling: 10 });

  async reload() {
    await this.page.reload();
    await this.loaded();
    this.#angle = 0;
  }

  /** A page that loads before another has saved starts again by itself. */
  async waitUntilItHasReadTheSave() {
    const hasRead = () => window.storedAtLoad !== "{}" && document.getElementById("notice")?.hidden;
    await this.page.waitForFunction(hasRead, undefined, { polling: 20 });
  }

  /** Presses a key in a page whose save is outdated, which loads it again. */
  async goOnHere() {
    await Promise.all([this.page.waitForEvent("load"), this.page.keyboard.press("x")]);
    await this.loaded();
  }

  scene = () => this.page.evaluate(() => document.getElementById("screen").dataset.scene);
  selected = () => this.page.evaluate(() => document.getElementById("screen").dataset.selected);

  async wait(frames) {
    await this.page.evaluate((frames) => window.refresh(frames), frames);
    this.script.push(`wait ${frames}`);
  }

  /** Plays frames, noting how far the dial shows the crank to have turned in each. */
  async crank(frames = 1) {
    while (frames-- > 0) {
      const angle = await this.page.evaluate(() => (window.refresh(1), Number(window.crank.ariaValueNow)));
      this.script.push(`crank ${(((angle - this.#angle + 540) % 360) - 180).toFixed(2)}`);
      this.#angle = angle;
    }
  }

  /** Holds buttons together for some frames, with keys or with fingers, and lets go for `rest`. */
  async hold(buttons, frames, rest = 1) {
    if (this.glass) {
      for (const it of buttons.filter((it) => !this.#buttons.has(it))) {
        this.#buttons.set(it, await this.centreOf(`#buttons [data-control=${it}], [data-way=${it}]`));
      }
      await this.touch("Start", ...buttons.map((it, id) => ({ id, ...this.#buttons.get(it) })));
      await this.page.evaluate((frames) => window.refresh(frames), frames);
      await this.touch("End");
      await this.page.evaluate((rest) => window.refresh(rest), rest);
    } else {
      await this.page.evaluate(([keys, frames, rest]) => {
        const isTyping = document.body.dataset.typing === "true";
        window.holdKeys(keys.map((key) => (isTyping && key === "z" ? "Escape" : key)), frames, rest);
      }, [buttons.map((it) => KEYS[it]), frames, rest]);
    }
    this.script.push(`hold ${buttons.join(" ")}`, `wait ${frames}`, "release", `wait ${rest}`);
  }

  async tap(...buttons) {
    for (const button of buttons) await this.hold([button], 1);
  }

  /** Moves down a menu to the row whose label begins with these words. */
  async select(label) {
    await this.wait(1);
    for (let rows = 0; !(await this.selected()).startsWith(label); rows++) {
      assert.ok(rows < 16, `${await this.scene()} has no ${label}`);
      await this.tap("down");
    }
  }

  /** Chooses each of these rows in turn. */
  async open(...labels) {
    for (const label of labels) await this.select(label).then(() => this.tap("a"));
  }

  /** Where one of the game's pixels is on the page. */
  async onScreen(x, y) {
    const box = await this.boxOf("#screen");
    return { x: box.x + (box.width * (x + 0.5)) / 400, y: box.y + (box.height * (y + 0.5)) / 240 };
  }

  /** Clicks or taps one of the game's pixels, and waits for what follows. */
  async point(x, y) {
    const at = await this.onScreen(x, y);
    await (this.glass ? this.page.touchscreen.tap(at.x, at.y) : this.page.mouse.click(at.x, at.y));
    await this.wait(20);
  }

  boxOf = (selector) => this.page.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

  async centreOf(selector) {
    const { x, y, width, height } = await this.boxOf(selector);
    return { x: x + width / 2, y: y + height / 2 };
  }

  touch = (phase, ...touchPoints) => this.glass.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });

  /** Moves a finger that is down. Chromium delivers that later than it answers. */
  async slide(to) {
    await this.touch("Move", to);
    const hasArrived = ({ x, y }) => Math.hypot(window.lastMove?.clientX - x, window.lastMove?.clientY - y) < 1;
    await this.page.waitForFunction(hasArrived, to, { polling: 5 });
  }

  /** Keeps a picture of the whole page, for people to look at. */
  photograph = (name) => this.page.screenshot({ path: join(PICTURES, `${name}.png`) });

  /** Compares the canvas with the picture that the host build takes by this command. */
  async expectTheHostsFrame(command = "shot") {
    const program = join(ROOT, "target/debug/kingfall");
    const lines = this.script.flatMap((line) => (/^(seed|relaunch)/.test(line) && !this.glass ? [line, "device keyboard"] : line));
    // Files of tests run side by side.
    const name = `host-${basename(process.argv[1], ".test.js")}`;
    execFileSync(program, ["script", "-", "--out", PICTURES], { input: [...lines, `${command} ${name}`].join("\n") });
    const differences = await this.page.evaluate(async (png) => {
      const whites = (picture) => {
        const context = new OffscreenCanvas(400, 240).getContext("2d");
        context.imageSmoothingEnabled = false;
        context.drawImage(picture, 0, 0, 400, 240);
        return context.getImageData(0, 0, 400, 240).data.map((level) => level > 127);
      };
      const host = whites(await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))])));
      return whites(document.getElementById("screen")).filter((white, at) => white !== host[at]).length / 3;
    }, readFileSync(join(PICTURES, `${name}.png`), "base64"));
    assert.equal(differences, 0, "pixels differ from the host build's");
  }
}
