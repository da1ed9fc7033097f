// Plays target/web in headless Chromium. Run `cargo build` and `cargo xtask web` first.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, PATIENCE_MS, PHONE, ROOT, SEED, SIDEWAYS, Visitor, openSite } from "./visitor.js";

const site = await openSite();
after(site.close);

const saves = (visitor) => visitor.page.evaluate(() => Object.values(localStorage).map(atob));

/** Follows the stored Survival script's taps and waits until its first wave is won. */
async function winAWave(visitor) {
  const lines = readFileSync(join(ROOT, "target/scripts/waves-survival.txt"), "utf8").split("\n");
  assert.ok(lines.includes(`seed ${SEED}`));
  for (const [command, ...words] of lines.map((line) => line.trim().split(" "))) {
    if (command === "wait") await visitor.wait(Number(words[0]));
    if (command === "tap") {
      await visitor.tap(...words.map((word) => word.split("*")).flatMap(([it, times]) => Array(+(times ?? 1)).fill(it)));
    }
    if ((await visitor.scene()) === "waves/play/camp") return;
  }
  assert.fail("the wave was not won");
}

async function goToThrow(visitor) {
  await visitor.open("Kubb", "Friends", "Friendly", "Home");
  await visitor.wait(20);
  assert.match(await visitor.scene(), /^kubb.*aim/);
}

async function expectAThrow(visitor, name) {
  assert.doesNotMatch(await visitor.scene(), /aim/);
  await visitor.expectTheHostsFrame();
  await visitor.photograph(name);
  await visitor.wait(150);
  await visitor.expectTheHostsFrame();
}

for (const [name, device] of Object.entries({ keys: DESKTOP, touch: PHONE })) {
  test(`a wave is won by ${name}, and is still won after a reload`, async () => {
    const visitor = await Visitor.arrive(site, device);
    await winAWave(visitor);
    await visitor.expectTheHostsFrame();
    await visitor.photograph(`wave-${name}`);
    await visitor.reload();
    visitor.script.push("relaunch");
    await visitor.tap("a", "a");
    await visitor.wait(30);
    assert.equal(await visitor.scene(), "waves/play/camp");
    await visitor.expectTheHostsFrame();
  });
}

test("a baton is thrown by keys", async () => {
  const visitor = await Visitor.arrive(site, DESKTOP);
  await goToThrow(visitor);
  await visitor.page.keyboard.down(" ");
  await visitor.crank(50);
  await visitor.page.keyboard.up(" ");
  await visitor.crank(24);
  await expectAThrow(visitor, "throw-keys");
});

test("a baton is thrown by a finger on the dial", async () => {
  const visitor = await Visitor.arrive(site, SIDEWAYS);
  await goToThrow(visitor);
  const centre = await visitor.centreOf("#crank");
  const rim = (turn) => ({ x: centre.x + 40 * Math.sin((turn * Math.PI) / 180), y: centre.y - 40 * Math.cos((turn * Math.PI) / 180) });
  await visitor.touch("Start", rim(0));
  for (const angle of [-30, -45, -60, -75, -90, -90, -90, -90, -90, -90, -73, -56, -39, -22, -5, 12, 29]) {
    await visitor.slide(rim(angle));
    await visitor.crank();
  }
  await visitor.touch("End");
  await visitor.crank(12);
  await expectAThrow(visitor, "throw-touch");
});

test("fifty frames are played in a second at any refresh rate", async () => {
  const { page } = await Visitor.arrive(site, DESKTOP);
  for (const hertz of [24, 30, 50, 60, 90, 144, 240]) {
    // Each frame tells the dial its angle once.
    const frames = await page.evaluate((hertz) => {
      const watcher = new MutationObserver(() => {});
      window.refresh(1, 1000 / hertz);
      watcher.observe(window.crank, { attributeFilter: ["aria-valuenow"] });
      window.refresh(4 * hertz, 1000 / hertz);
      return watcher.takeRecords().length;
    }, hertz);
    assert.ok(Math.abs(frames - 200) <= 1, `${frames} frames in 4 s at ${hertz} Hz`);
  }
});

test("hiding the tab saves, with a name that shows the country", async () => {
  const visitor = await Visitor.arrive(site, { ...DESKTOP, locale: "sv-SE" });
  await visitor.open("Clockwork");
  assert.deepEqual(await saves(visitor), []);
  await visitor.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.match((await saves(visitor))[0], /^KINGFALL.*[a-z] SE/s);
});

test("the wish for less motion sets the option, until the player does", async () => {
  const optionsPage = async (visitor) => {
    await visitor.open("Options");
    await visitor.wait(500);
    assert.equal(await visitor.scene(), "options");
    return visitor.page.evaluate(() => document.getElementById("screen").toDataURL());
  };
  const full = await optionsPage(await Visitor.arrive(site, DESKTOP));
  const visitor = await Visitor.arrive(site, { ...DESKTOP, reducedMotion: "reduce" });
  assert.ok((await optionsPage(visitor)) !== full, "Motion should start as Reduced");
  await visitor.open("Motion");
  await visitor.reload();
  assert.ok((await optionsPage(visitor)) === full, "Motion should still be Full");
});

test("a resting pointer does not choose in the menu", async () => {
  const visitor = await Visitor.arrive(site, DESKTOP);
  const { page } = visitor;
  await visitor.open("Clockwork", "Survival");
  await page.keyboard.press("Escape");
  await page.getByText("options").hover();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.getByText("options").hover();
  await page.keyboard.press("Enter");
  await visitor.wait(1);
  assert.match(await visitor.scene(), /^waves\/play/);
});

test("Timing shows how long frames take", async () => {
  const visitor = await Visitor.arrive(site, DESKTOP);
  await visitor.page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 3);
  });
  await visitor.open("Options", "Timing");
  await visitor.wait(60);
  // A script has no clock, so the host's picture lacks the reading.
  await assert.rejects(visitor.expectTheHostsFrame(), /pixels differ/);
  await visitor.photograph("timing");
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE, sideways: SIDEWAYS })) {
  test(`the menu shows the game's picture on a ${name} screen, and gives way to the game again`, async () => {
    const visitor = await Visitor.arrive(site, device);
    await visitor.open("Clockwork", "Survival");
    await visitor.wait(60);
    await visitor.page.click("#open-menu");
    await visitor.expectTheHostsFrame("menu-shot");
    await visitor.photograph(`menu-${name}`);
    await visitor.page.getByText("resume").click();
    visitor.script.push("menu");
    await visitor.wait(2);
    await visitor.expectTheHostsFrame();
  });
}

test("the theme is heard once a key is pressed", async () => {
  const { page } = await Visitor.arrive(site, { ...DESKTOP, realTime: true });
  await page.evaluate(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.heard = new Promise((resolve) => {
      AudioBufferSourceNode.prototype.start = function (when) {
        start.call(this, when);
        if (this.buffer.getChannelData(0).some((sample) => sample > 0.02)) resolve();
      };
    });
  });
  await page.keyboard.press("p");
  await page.evaluate((most) => Promise.race([window.heard, new Promise((_, fail) => setTimeout(fail, most, "silence"))]), PATIENCE_MS);
});
