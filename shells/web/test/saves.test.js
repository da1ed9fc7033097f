// Nothing is lost to damaged storage, blocked storage or another window.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, Visitor, openSite } from "./visitor.js";

const site = await openSite();
after(site.close);

const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const tell = ({ page }, event) => page.evaluate((event) => void dispatchEvent(new Event(event)), event);
const besides = ({ page }, settings = DESKTOP) => Visitor.openTab(page.context(), site, settings);

/** Opens a practice throw, which Continue then leads back to. */
async function startAThrow(visitor) {
  await visitor.open("Kubb", "Friends", "Friendly", "Home");
  assert.equal(await visitor.scene(), "kubb/aim");
}

async function expectTheThrowKept(visitor) {
  await visitor.tap("a", "a");
  await visitor.wait(20);
  assert.equal(await visitor.scene(), "kubb/aim");
}

test("values that are not base64 are kept aside, and saving goes on", async () => {
  const visitor = await Visitor.arrive(site, DESKTOP);
  const damaged = ["QUJD".repeat(100) + "Q", "not base64 ☃"];
  await visitor.page.evaluate(([a, b]) => void Object.assign(localStorage, { "kingfall/save-a.bin": a, "kingfall/save-b.bin": b }), damaged);
  await visitor.reload();
  await startAThrow(visitor);
  await visitor.reload();
  await expectTheThrowKept(visitor);
  const values = Object.values(await stored(visitor));
  assert.ok(damaged.every((text) => values.includes(text)));
});

const BLOCKS = {
  forbidden: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
  missing: () => Object.defineProperty(window, "localStorage", { value: null }),
  "given no room": () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
};
for (const [how, prepare] of Object.entries(BLOCKS)) {
  test(`where storage is ${how} the page says so, and the game claims no other trouble`, async () => {
    const visitor = await Visitor.arrive(site, { ...DESKTOP, prepare });
    await visitor.page.getByText("nothing will be saved").waitFor();
    await visitor.wait(2);
    await visitor.expectTheHostsFrame();
    await visitor.photograph("blocked");
    await visitor.open("Kubb");
    await visitor.wait(400);
    await tell(visitor, "blur");
    await visitor.wait(2);
    await visitor.expectTheHostsFrame();
  });
}

test("a second window starts from the first one's last move", async () => {
  const first = await Visitor.arrive(site, DESKTOP);
  await startAThrow(first);
  const second = await besides(first);
  await second.waitUntilItHasReadTheSave();
  await expectTheThrowKept(second);
  await first.page.getByText("another tab").waitFor();
  await first.photograph("waiting");
});

test("closing a window that was not played does not stop the first", async () => {
  const first = await Visitor.arrive(site, DESKTOP);
  await first.tap("down");
  const second = await besides(first);
  await second.waitUntilItHasReadTheSave();
  const before = await stored(first);
  await second.wait(400);
  await second.page.keyboard.press("Control");
  await tell(second, "pagehide");
  await second.page.close();
  assert.deepEqual(await stored(first), before);
  await first.tap("a");
  assert.equal(await first.scene(), "kubb/menu");
  assert.ok(await first.page.locator("#notice").isHidden());
});

test("a window gives way while another is played, and goes on in place if that saved nothing", async () => {
  const first = await Visitor.arrive(site, DESKTOP);
  await first.open("Kubb");
  await tell(first, "blur");
  const second = await besides(first);
  await second.tap("down");
  await first.page.getByText("another tab").waitFor();
  await first.tap("b");
  await second.page.getByText("another tab").waitFor();
  assert.equal(await first.scene(), "kubb/menu");
  assert.ok(await first.page.locator("#notice").isHidden());
});

/** As for a page in the back-forward cache of Firefox or Safari. */
function hearNothing() {
  addEventListener("storage", (event) => event.stopImmediatePropagation());
  window.BroadcastChannel = class { postMessage() {} };
}

for (const [when, trigger] of Object.entries({
  "it is shown again": (it) => tell(it, "pageshow"),
  "it is closed": (it) => tell(it, "pagehide"),
  "its autosave falls due": (it) => it.wait(600),
})) {
  test(`a page that missed another's save stops, and leaves that save, when ${when}`, async () => {
    const early = await Visitor.arrive(site, { ...DESKTOP, prepare: hearNothing });
    await early.open("Options");
    await early.tap("right");
    const late = await besides(early);
    await startAThrow(late);
    await late.reload();
    const newer = await stored(late);
    await early.page.waitForFunction((count) => localStorage.length === count, Object.keys(newer).length, { polling: 20 });
    await trigger(early);
    assert.match(await early.page.textContent("#notice"), /another tab/);
    assert.deepEqual(await stored(early), newer);
    await early.goOnHere();
    await expectTheThrowKept(early);
  });
}
