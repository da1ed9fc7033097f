// Someone at a browser, with the page's clock in their hands. All that they do is also written
// down as a script, so that the host build can be asked what the screen should show.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { afterEach } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = join(fileURLToPath(import.meta.url), "../../../..");
export const SEED = 7;
const PICTURES = join(ROOT, "target/web-pictures");
const KEYS = { a: "x", b: "z", left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 360 } };

/** Errors in any page, and requests for anything but the site's own files. */
const complaints = [];
afterEach(() => assert.deepEqual(complaints.splice(0), []));

/** Serves target/web on this machine, and starts a browser. */
export async function openSite() {
  const server = createServer((request, response) => {
    const path = join(ROOT, "target/web", request.url === "/" ? "index.html" : request.url);
    if (!existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(readFileSync(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
  return {
    browser,
    address: `http://127.0.0.1:${server.address().port}/`,
    close: () => browser.close().finally(() => server.close()),
  };
}

/** Runs in the page: time stands still until `refresh` is called. */
function takeTheClock(seed) {
  let waiting, now = 0;
  Date.now = () => (946_684_800 + seed) * 1000;
  window.requestAnimationFrame = (callback) => (waiting = callback);
  window.refresh = (times, milliseconds = 20) => {
    while (times-- > 0) waiting((now += milliseconds));
  };
}

export class Visitor {
  script = [`seed ${SEED}`];
  #angle = 0;

  static async arrive(site, settings, link = "") {
    const context = await site.browser.newContext({ timezoneId: "UTC", locale: "en", ...settings });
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
    await page.waitForSelector("#notice", { state: "hidden" });
    return visitor;
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("#notice", { state: "hidden" });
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
    await this.page.waitForSelector("#notice", { state: "hidden" });
  }

  scene = () => this.page.getAttribute("#screen", "data-scene");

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

  async tap(...buttons) {
    for (const button of buttons) {
      if (this.glass) await this.touch("Start", await this.centreOf(`[data-control=${button}], [data-way=${button}]`));
      else await this.page.keyboard.down(KEYS[button]);
      await this.page.evaluate(() => window.refresh(1));
      await (this.glass ? this.touch("End") : this.page.keyboard.up(KEYS[button]));
      await this.page.evaluate(() => window.refresh(1));
      this.script.push(`tap ${button}`);
    }
  }

  async centreOf(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  touch = (phase, ...touchPoints) => this.glass.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });

  /** Keeps a picture of the whole page, for people to look at. */
  photograph = (name) => this.page.screenshot({ path: join(PICTURES, `${name}.png`) });

  /** Compares the canvas with the picture that the host build takes by this command. */
  async expectTheHostsFrame(command = "shot") {
    const program = join(ROOT, "target/debug/kingfall");
    execFileSync(program, ["script", "-", "--out", PICTURES], { input: [...this.script, `${command} host`].join("\n") });
    const differences = await this.page.evaluate(async (png) => {
      const whites = (picture) => {
        const context = new OffscreenCanvas(400, 240).getContext("2d");
        context.imageSmoothingEnabled = false;
        context.drawImage(picture, 0, 0, 400, 240);
        return context.getImageData(0, 0, 400, 240).data.map((level) => level > 127);
      };
      const host = whites(await createImageBitmap(new Blob([Uint8Array.from(png)])));
      return whites(document.getElementById("screen")).filter((white, at) => white !== host[at]).length / 3;
    }, [...readFileSync(join(PICTURES, "host.png"))]);
    assert.equal(differences, 0, "pixels differ from the host build's");
  }
}
