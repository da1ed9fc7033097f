// Pointing, typing, gamepads, small screens and screen readers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, ROOT, Visitor, openSite } from "./visitor.js";

const site = await openSite();
after(site.close);

const square = (name) => [116 + 24 * (name.charCodeAt(0) - 97), 252 - 24 * Number(name[1])];
const heard = ({ page }) => page.textContent("#speech");

async function atTheBoard(device) {
  const visitor = await Visitor.arrive(site, device);
  await visitor.open("Clockwork", "Survival");
  await visitor.wait(150);
  return visitor;
}

for (const [name, device] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  test(`a ${name} plays a move, presses a hint and opens a row`, async () => {
    const visitor = await atTheBoard(device);
    for (const it of ["e2", "e4", "e4"]) await visitor.point(...square(it));
    await visitor.wait(200);
    assert.match(await heard(visitor), /Pawn e2 to e4\. Black's reply: Pawn/);
    await visitor.point(330, 230);
    assert.equal(await visitor.scene(), "waves/menu");
    await visitor.point(60, 95);
    assert.equal(await visitor.scene(), "waves/map");
  });
}

test("a code is typed or pasted, and z is a letter until Esc goes back", async () => {
  const visitor = await Visitor.arrive(site, DESKTOP);
  const { page } = visitor;
  await visitor.open("Clockwork", "Code");
  await page.keyboard.type("zz");
  await visitor.wait(3);
  assert.equal(await visitor.scene(), "waves/code");
  await visitor.photograph("typing");
  await page.keyboard.press("Escape");
  await visitor.wait(3);
  assert.equal(await visitor.scene(), "waves/menu");
  await page.keyboard.press("a");
  await visitor.wait(3);
  await page.keyboard.type("ooxq");
  await page.keyboard.press("Backspace");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", " 301\n");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await visitor.tap("a");
  await page.keyboard.press("Escape");
  await page.getByText("copy link to 00X301").waitFor();
});

test("a phone's keyboard types a code", async () => {
  const visitor = await Visitor.arrive(site, PHONE);
  await visitor.open("Clockwork", "Code");
  await visitor.wait(3);
  await visitor.photograph("typing-phone");
  await visitor.page.tap("#typing");
  await visitor.page.fill("#typing", "00Y");
  await visitor.page.fill("#typing", "00x 301");
  await visitor.page.keyboard.press("Enter");
  await visitor.wait(3);
  await visitor.page.tap("#open-menu");
  await visitor.page.getByText("copy link to 00X301").waitFor();
});

function plugInAGamepad() {
  window.gamepad = { mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.gamepad];
}

test("a gamepad works the menus, and throws by its trigger or its stick", async () => {
  const visitor = await Visitor.arrive(site, { ...DESKTOP, prepare: plugInAGamepad });
  const [A, TRIGGER, START, DOWN] = [0, 7, 9, 13];
  const press = (button, frames = 1) => visitor.page.evaluate(([button, frames]) => {
    for (const pressed of [true, false]) {
      window.gamepad.buttons[button].pressed = pressed;
      window.refresh(pressed ? frames : 2);
    }
  }, [button, frames]);
  const roll = (bearings) => visitor.page.evaluate((bearings) => bearings.forEach((degrees) => {
    window.gamepad.axes = [0, 0, Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180)];
    window.refresh(1);
  }), bearings);
  await visitor.open("Kubb", "Practice", "Drills");
  await press(DOWN);
  await press(A);
  await visitor.wait(30);
  await visitor.photograph("gamepad");
  await press(TRIGGER, 80);
  await visitor.wait(20);
  assert.equal(await visitor.scene(), "kubb/flight", "by the trigger");
  await visitor.wait(250);
  await press(A);
  await visitor.wait(30);
  await roll([0, -15, -30, -45, -60, -75, -90, -90, -90, -90, -90, -70, -50, -30, -10, 10, 30]);
  await visitor.wait(10);
  assert.equal(await visitor.scene(), "kubb/flight", "by the stick");
  for (const button of [START, DOWN, DOWN, A]) await press(button);
  assert.equal(await visitor.scene(), "options");
});

test("a gamepad alone answers a message, works the boards and leaves them", async () => {
  const { page } = await Visitor.arrive(site, { ...DESKTOP, prepare: plugInAGamepad }, "#run=cut");
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];
  const press = (button) => page.evaluate((button) => [true, false].forEach((pressed) => {
    window.gamepad.buttons[button].pressed = pressed;
    window.refresh(2);
  }), button);
  const moveTo = async (name) => {
    for (let rows = 0; (await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)) !== name; rows++) {
      assert.ok(rows < 12, `there is no ${name}`);
      await press(DOWN);
    }
  };
  await press(DOWN);
  for (const entry of ["message: OK", "boards"]) {
    await press(START);
    await moveTo(entry);
    await press(A);
  }
  assert.equal(await page.textContent("#warnings"), "");
  await moveTo("Board");
  await press(RIGHT);
  assert.equal(await page.getByLabel("Board", { exact: true }).inputValue(), "survival");
  await press(B);
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("on a phone neither the offer to export nor the field for typing covers more than the game's heading", async () => {
  const visitor = await Visitor.arrive(site, { ...PHONE, prepare: () => (navigator.storage.persist = async () => false) });
  const { page } = visitor;
  const save = readFileSync(join(ROOT, "tests/save/samples/1/everything.bin"), "base64");
  await page.evaluate((save) => localStorage.setItem("kingfall/save-a.bin", save), save);
  await visitor.reload();
  await visitor.select("Workshop");
  await page.getByText("may delete your progress").waitFor();
  const expectClear = async (selector) => {
    for (const [width, height] of [[568, 270], [320, 480], [844, 390], [390, 750]]) {
      await page.setViewportSize({ width, height });
      await visitor.photograph(`${selector.slice(1)}-${width}x${height}`);
      const [screen, box] = await Promise.all(["#screen", selector].map(visitor.boxOf));
      const isClear = box.top > screen.bottom - 1 || box.bottom < screen.top + screen.height / 6;
      assert.ok(box.height > 0 && isClear, `${selector} at ${width} x ${height}: ${JSON.stringify(box)}`);
    }
  };
  await expectClear("#warnings");
  await page.getByText("Later").tap();
  await visitor.open("Workshop", "Enter a code");
  await visitor.wait(5);
  await expectClear("#typing");
  await page.tap("#open-menu");
  await page.getByText("full screen").tap();
  await page.waitForFunction(() => document.fullscreenElement, undefined, { polling: 20 });
});

test("on a phone the picture takes the room, and every control is whole and clear of the others", async () => {
  const visitor = await Visitor.arrive(site, PHONE);
  // Each size, and the least width of the picture there.
  const sizes = [[568, 270, 450], [740, 280, 466], [320, 480, 320], [390, 750, 390], [667, 331, 551], [844, 390, 636], [820, 1100, 820]];
  for (const [width, height, least] of sizes) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.wait(20);
    await visitor.photograph(`phone-${width}x${height}`);
    const boxes = await Promise.all(["#screen", "#pad", "#buttons", "#dial", "#open-menu"].map(visitor.boxOf));
    const where = `${width} x ${height}: ${JSON.stringify(boxes)}`;
    assert.ok(boxes[0].width >= least - 0.5 && boxes[1].width >= 96, where);
    for (const [index, box] of boxes.entries()) {
      assert.ok(box.left > -1 && box.top > -1 && box.right < width + 1 && box.bottom < height + 1, where);
      const isClear = (other) => Math.max(box.left - other.right, other.left - box.right, box.top - other.bottom, other.top - box.bottom) > -1;
      assert.ok(boxes.slice(0, index).every(isClear), where);
    }
  }
});

test("on a laptop the picture is enlarged by a whole number, unless that would leave it small", async () => {
  const { page } = await Visitor.arrive(site, DESKTOP);
  for (const [width, height, least, most] of [[1280, 560, 750, 799], [1366, 700, 800, 800], [1920, 950, 1200, 1200]]) {
    await page.setViewportSize({ width, height });
    const fits = ([least, most]) => {
      const { offsetWidth } = document.getElementById("screen");
      return offsetWidth >= least && offsetWidth <= most;
    };
    await page.waitForFunction(fits, [least, most], { polling: 20 });
  }
});

test("a screen reader is told the square, and R reads the whole board", async () => {
  const visitor = await atTheBoard(DESKTOP);
  await visitor.tap("up");
  assert.match(await heard(visitor), /e2, your Pawn\.$/);
  await visitor.page.evaluate(() => window.speech.replaceChildren());
  await visitor.page.keyboard.press("r");
  assert.match(await heard(visitor), /^You have .*King e1.*Black has Pawn/);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`axe finds nothing on a ${name}: with a warning, while typing, or in the menu`, async () => {
    const visitor = await Visitor.arrive(site, device, "#run=cut");
    await visitor.page.evaluate(axe.source);
    const findings = () => visitor.page.evaluate(async () => {
      const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
    });
    await visitor.wait(30);
    assert.deepEqual(await findings(), []);
    await visitor.page.getByText("OK", { exact: true }).click();
    await visitor.open("Clockwork", "Code");
    assert.deepEqual(await findings(), []);
    await visitor.page.click("#open-menu");
    assert.deepEqual(await findings(), []);
  });
}
