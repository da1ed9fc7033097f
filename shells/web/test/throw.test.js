// Every documented way to throw, in headless Chromium, by a player who reads only the canvas.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Eyes } from "./eyes.js";
import { DESKTOP, PHONE, SIDEWAYS, Visitor, openSite } from "./visitor.js";

const site = await openSite();
after(site.close);

/** A player acts on new words this many frames after they appear. */
const REACTION = 6;
const SWAY_PERIOD = 70;

class Player {
  /** How far the pointer has turned the crank since it went down, in degrees, while it is down. */
  #dragged;
  #box;
  #at;

  static async arrive(device) {
    const visitor = await Visitor.arrive(site, device);
    return Object.assign(new Player(), { visitor, page: visitor.page, eyes: await Eyes.open(visitor.page) });
  }

  hold = (buttons, frames) => this.visitor.hold(buttons, frames);

  /** Turns the crank over one frame, by a drag round the dial or up the screen. */
  async drag(surface, degrees) {
    const { visitor, page } = this;
    const { x, y, width, height } = (this.#box ??= await visitor.boxOf(surface));
    const place = (turn) => surface === "#screen"
      ? { x: x + width / 2, y: y + (height * (60 - turn)) / 240 }
      : { x: x + width * (0.5 + 0.4 * Math.sin((turn * Math.PI) / 180)), y: y + height * (0.5 - 0.4 * Math.cos((turn * Math.PI) / 180)) };
    if (this.#dragged === undefined) {
      this.#dragged = 0;
      if (visitor.glass) await visitor.touch("Start", place(0));
      else await page.mouse.move(place(0).x, place(0).y).then(() => page.mouse.down());
    }
    this.#at = place((this.#dragged += degrees));
    await page.evaluate((at) => (window.dragTo("pointermove", at), window.refresh(1)), this.#at);
  }

  async letGo() {
    if (this.#dragged === undefined) return;
    await this.page.evaluate((at) => window.dragTo("pointerup", at), this.#at);
    await (this.visitor.glass ? this.visitor.touch("End") : this.page.mouse.up());
    this.#dragged = this.#box = undefined;
  }

  /** Turns the wheel a notch down. Chromium delivers that later than it answers. */
  async scroll() {
    await this.page.evaluate(() => void (window.scrolled = new Promise((done) => addEventListener("wheel", done, { once: true }))));
    await this.page.mouse.wheel(0, 100);
    await this.page.evaluate(() => window.scrolled.then(() => {}));
    await this.visitor.wait(4);
  }

  /** Carries out words that say how to wind, until the gauge shows its tick. */
  async wind(words) {
    const key = words.match(/Hold (Space|Q)/)?.[1];
    if (key) {
      await this.page.keyboard.down(key);
      await this.eyes.watch("hasTick", true);
      await this.visitor.wait(REACTION);
      return key === "Q" && this.page.keyboard.up(key);
    }
    const turn = {
      "Scroll down": () => this.scroll(),
      "Drag down": () => this.drag("#screen", -7),
      "dial anticlockwise": () => this.drag("#crank", -7),
    }[words.match(/Scroll down|Drag down|dial anticlockwise/)?.[0]];
    assert.ok(turn, `cannot follow "${words}"`);
    for (let turns = 0; !(await this.eyes.see("hasTick")); turns++) {
      assert.ok(turns < 40, "the tick never showed");
      await turn();
    }
  }

  /** Carries out words that say how to let go, and returns the result that the screen gives. */
  async throw(words, hasSight = true) {
    const { visitor, page, eyes } = this;
    if (hasSight && words.includes("as it crosses")) {
      // They watch the sight turn black once, and expect it to again a whole sway later.
      await visitor.wait(10);
      await eyes.watch("isSightBlack", false);
      await eyes.watch("isSightBlack", true);
      const black = await eyes.watch("isSightBlack", false);
      await visitor.wait(SWAY_PERIOD - Math.round((black + 1) / 2));
    }
    const surface = words.includes("Flick up") ? "#screen" : words.includes("dial briskly clockwise") && "#crank";
    if (surface) for (let frame = 0; frame < 6; frame++) await this.drag(surface, 14);
    else if (words.includes("Let go")) await page.keyboard.up("Space");
    else if (words.includes("Tap Space")) await page.keyboard.press("Space");
    else if (words.includes("Right-click")) await page.mouse.click(500, 300, { button: "right" });
    else assert.fail(`cannot follow "${words}"`);
    await this.letGo();
    await visitor.wait(250);
    assert.equal(await visitor.scene(), "kubb/review");
    const result = await eyes.see("result");
    await visitor.tap("a");
    return result;
  }

  /** Steps one way and then further the other, until `isThere`. Returns the way that it came. */
  async search(also, frames, isThere) {
    for (const [way, steps] of [["right", 15], ["left", 40]]) {
      for (let step = 0; step < steps; step++) {
        await this.visitor.hold([...also, way], frames, 5);
        if (await isThere()) return way;
      }
    }
    assert.fail("the aim never came on line");
  }

  /** Follows the coach to the end of the lesson. Returns what it said of winding, and of a timed throw. */
  async takeTheLesson(takeUp) {
    const taught = { throws: 0 };
    let isAtAMark = false;
    for (let acts = 0; acts < 30 && (await this.visitor.scene()) !== "kubb/medal"; acts++) {
      await this.visitor.wait(30);
      const words = await this.eyes.see("note");
      isAtAMark ||= words.includes("the ring");
      const haveChanged = async () => (await this.eyes.see("note")) !== words;
      if (words.includes("← →")) {
        await this.search(words.includes("and walk") ? ["b"] : [], 4, haveChanged);
      } else if (/to throw|as it crosses/.test(words)) {
        if (words.includes("crosses")) taught.timed = words;
        // A mark has no sight over it, and is wider than the sway.
        await this.throw(words, !isAtAMark);
        taught.throws++;
      } else {
        if (words.includes("↓ lowers the loft")) await this.hold(["down"], 40);
        await takeUp(this);
        await this.visitor.wait(REACTION);
        await this.wind((taught.winding = await this.eyes.see("note")));
      }
    }
    assert.equal(await this.visitor.scene(), "kubb/medal");
    return taught;
  }

  /** Finds the middle of the stretch in which the sight is black. */
  async lineUp() {
    const way = await this.search([], 3, () => this.eyes.see("isSightBlack"));
    let steps = 0;
    for (; await this.eyes.see("isSightBlack"); steps++) await this.hold([way], 2);
    await this.hold([way === "left" ? "right" : "left"], 1);
    for (; steps > 0; steps--) await this.hold([way === "left" ? "right" : "left"], 1);
  }
}

async function tryQ({ page, visitor }) {
  await page.keyboard.down("q");
  await visitor.wait(20);
  await page.keyboard.up("q");
}

/** A device, and how its player first tries the control that they mean to use. */
const WAYS = {
  "Space": [DESKTOP, () => {}],
  "Q and Space": [DESKTOP, tryQ],
  "the wheel and a right-click": [DESKTOP, (player) => player.scroll()],
  "a mouse on the screen": [DESKTOP, (player) => player.drag("#screen", -7)],
  "a mouse on the dial": [DESKTOP, (player) => player.drag("#crank", -7)],
  "a finger on the screen": [PHONE, (player) => player.drag("#screen", -14)],
  "a finger on the dial": [SIDEWAYS, (player) => player.drag("#crank", -7)],
};

for (const [name, [device, takeUp]] of Object.entries(WAYS)) {
  test(`${name} finishes the lesson, and like the crank hits from 8 m whenever it is timed well`, async () => {
    const player = await Player.arrive(device);
    const { visitor } = player;
    await visitor.open("Kubb", "Practice");
    await visitor.tap("a");
    const taught = await player.takeTheLesson(takeUp);
    assert.equal(taught.throws, 4);
    await visitor.tap("a");
    await visitor.open("Practice", "Drills");
    await visitor.tap("down", "a");
    for (let throws = 0; throws < 3; throws++) {
      await visitor.wait(30);
      await player.lineUp();
      await takeUp(player);
      await player.wind(taught.winding);
      await visitor.wait(REACTION);
      if (throws === 0) await visitor.photograph(`aim-${name.replaceAll(" ", "-")}`);
      assert.equal(await player.throw(taught.timed), "1 down");
    }
  });
}

test("a key that is held as the page regains focus is no press", async () => {
  const visitor = await Visitor.arrive(site, DESKTOP);
  const pressAfterFocus = async (milliseconds) => {
    await visitor.page.evaluate((milliseconds) => {
      const focus = new Event("focus");
      const press = Object.defineProperty(new KeyboardEvent("keydown", { key: "x" }), "timeStamp", { value: focus.timeStamp + milliseconds });
      [new Event("blur"), focus, press].forEach((event) => dispatchEvent(event));
    }, milliseconds);
    await visitor.wait(2);
    return visitor.scene();
  };
  assert.match(await pressAfterFocus(30), /^title/);
  assert.doesNotMatch(await pressAfterFocus(300), /^title/);
});
