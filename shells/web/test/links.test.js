// Links to a run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, Visitor, openSite } from "./visitor.js";

const site = await openSite();
after(site.close);

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

async function copyLink({ page }) {
  await page.keyboard.press("Escape");
  await page.getByText("copy link to").click();
  await page.getByText("copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function goToTitle(visitor) {
  await visitor.page.getByText("title").click();
  await visitor.wait(1);
  assert.match(await visitor.scene(), /^title/);
}

test("the menu's link is to the game on the screen, and brings a friend to the same run", async () => {
  const visitor = await Visitor.arrive(site, WITH_CLIPBOARD);
  await visitor.open("Clockwork", "Survival");
  const survival = await copyLink(visitor);
  await goToTitle(visitor);
  await visitor.open("Kubb");
  await visitor.page.keyboard.press("Escape");
  assert.equal(await visitor.page.getByText("copy link to").count(), 0);
  await goToTitle(visitor);
  await visitor.open("Siege");
  // A new player is taken straight to a throw.
  for (let presses = 0; (await visitor.scene()) !== "waves/menu"; presses++) {
    assert.ok(presses < 9, "B does not lead to Siege's menu");
    await visitor.tap("b");
    await visitor.wait(10);
  }
  await visitor.open("Endless");
  const siege = await copyLink(visitor);

  assert.match(`${survival} ${siege}`, /#run=\w{6} .*#siege=\w{6}$/);
  for (const link of [survival, siege]) {
    const friend = await Visitor.arrive(site, WITH_CLIPBOARD, new URL(link).hash);
    await friend.tap("a");
    assert.equal(await copyLink(friend), link);
  }
});

test("an offer outlasts a reload, until it is answered", async () => {
  const friend = await Visitor.arrive(site, DESKTOP, "#run=oox%203Ol");
  await friend.wait(5);
  await friend.reload();
  await friend.wait(1);
  assert.equal(await friend.scene(), "waves/code");
  assert.equal(await friend.page.textContent("#warnings"), "");
  await friend.tap("b");
  await friend.reload();
  await friend.wait(1);
  assert.match(await friend.scene(), /^title/);
});

test("a link that was cut or changed gets a message", async () => {
  const friend = await Visitor.arrive(site, DESKTOP);
  for (const link of ["#run=00X3", "#run=00X302", "#siege=", "#ru", "#run=%E2%98%83"]) {
    await Promise.all([friend.page.waitForEvent("load"), friend.page.evaluate((link) => void (location.hash = link), link)]);
    await friend.loaded();
    await friend.wait(1);
    assert.match(await friend.scene(), /^title/, link);
    assert.match(await friend.page.textContent("#warnings"), /link was cut short or changed/, link);
  }
  await friend.page.getByText("OK", { exact: true }).click();
  assert.equal(await friend.page.textContent("#warnings"), "");
});

test("a creation opens from a link or a paste, and its link can be copied", async () => {
  const code = "KINGFALL-W1-008D41GC789FMD3GJVW7";
  const friend = await Visitor.arrive(site, WITH_CLIPBOARD, `#code=${code}`);
  await friend.wait(15);
  assert.equal(await friend.scene(), "workshop/creation");
  assert.equal(await friend.page.textContent("#warnings"), "");
  await friend.open("Code");
  await friend.wait(5);
  await friend.page.press("#copy-creation", "Enter");
  await friend.page.getByText("Link copied").waitFor();
  assert.ok((await friend.page.evaluate(() => navigator.clipboard.readText())).endsWith(`#code=${code}`));

  await friend.tap("b");
  await friend.tap("b");
  await friend.open("Enter a code");
  await friend.wait(5);
  await friend.page.keyboard.press("ControlOrMeta+v");
  await friend.wait(5);
  await friend.page.keyboard.press("Enter");
  await friend.wait(5);
  assert.equal(await friend.scene(), "workshop/creation");
});
