// Loading, playing with no network, updating, and carrying a save in and out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { DESKTOP, ROOT, Visitor, openSite } from "./visitor.js";

const site = await openSite({ installs: true });
after(site.close);
afterEach(() => delete site.intercept);

const FULL_SAVE = join(ROOT, "tests/save/samples/1/everything.bin");

async function chooseInMenu({ page }, label) {
  await page.keyboard.press("Escape");
  await page.getByText(label, { exact: true }).click();
}

async function importSave(visitor, file) {
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), chooseInMenu(visitor, "import save")]);
  await chooser.setFiles(file);
}

/** What the desktop program finds in the file that `action` downloads. */
async function exported({ page }, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const folder = mkdtempSync(join(tmpdir(), "kingfall-"));
  await download.saveAs(join(folder, download.suggestedFilename()));
  const shown = execFileSync(join(ROOT, "target/debug/kingfall"), ["save", "show", folder]);
  rmSync(folder, { recursive: true });
  return JSON.parse(shown);
}

test("a download says how far it has got, that it has stalled, and why it failed", async () => {
  let slow;
  site.intercept = (name, response, path) => {
    if (!name.endsWith(".wasm")) return false;
    const module = readFileSync(path);
    response.write(module.subarray(0, Math.floor(0.55 * module.length)));
    return (slow = response);
  };
  const hurryTimers = () => {
    const { setTimeout } = window;
    window.setTimeout = (action, delay, ...rest) => setTimeout(action, delay / 50, ...rest);
  };
  const visitor = await Visitor.arrive(site, { ...DESKTOP, mayFail: true, prepare: hurryTimers });
  const { page } = visitor;
  await page.getByText("Loading… 50%. Nothing has arrived").waitFor();
  slow.destroy();
  await page.getByText("could not be loaded: the connection was lost").waitFor();
  site.intercept = (name, response) => name.endsWith(".wasm") && response.writeHead(503).end();
  await page.getByText("Try again").click();
  await page.getByText("the server answered 503").waitFor();
  await visitor.photograph("failed");
  delete site.intercept;
  await Promise.all([page.waitForEvent("load"), page.getByText("Try again").click()]);
  await visitor.loaded();
});

test("the page can be installed, plays with no network, leaves /api alone, and updates in mid-game", async () => {
  const visitor = await Visitor.arrive(site, { ...DESKTOP, serviceWorkers: "allow" });
  const { page } = visitor;
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { polling: 20 });
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.map((it) => it.errorId).filter((id) => id !== "in-incognito"), []);
  assert.equal(await page.textContent("#warnings"), "");

  site.intercept = (_, response) => response.destroy();
  await visitor.reload();
  await visitor.open("Kubb", "Friends", "Friendly", "Home");
  assert.equal(await visitor.scene(), "kubb/aim");

  let asked = 0;
  const EDITS = { "/service-worker.js": [/[0-9a-f]{32}/, "next"], "/": [/data-version="[^"]*"/, 'data-version="next"'] };
  site.intercept = (name, response, path) => {
    if (name === "/api/count") return response.end(String(++asked));
    const type = name === "/" ? "text/html" : "text/javascript";
    return EDITS[name] && response.writeHead(200, { "content-type": type }).end(readFileSync(path, "utf8").replace(...EDITS[name]));
  };
  const count = () => page.evaluate(() => fetch("/api/count").then((it) => it.text()));
  assert.deepEqual([await count(), await count()], ["1", "2"]);

  await page.evaluate(() => navigator.serviceWorker.ready.then((it) => void it.update()));
  await page.getByText("A new version is ready").waitFor();
  await visitor.wait(2);
  assert.equal(await visitor.scene(), "kubb/aim");
  await Promise.all([page.waitForEvent("load"), page.getByText("Restart").click()]);
  await visitor.loaded();
  assert.equal(await page.getAttribute("html", "data-version"), "next");
  await visitor.tap("a", "a");
  await visitor.wait(20);
  assert.equal(await visitor.scene(), "kubb/aim");
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

test("a save is imported once it has been shown, the old one is kept, and an export opens on the desktop", async () => {
  const refuseToKeep = () => (navigator.storage.persist = async () => !(window.wasAskedToKeep = true));
  const visitor = await Visitor.arrive(site, { ...DESKTOP, prepare: refuseToKeep });
  const { page } = visitor;
  await visitor.open("Kubb", "Friends", "Friendly", "Home");
  await importSave(visitor, { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("eggs") });
  await page.getByText("notes.txt was not imported. It is damaged").waitFor();
  await page.getByText("OK", { exact: true }).click();

  await importSave(visitor, FULL_SAVE);
  await page.waitForFunction(() => (window.refresh(1), document.getElementById("screen").dataset.scene === "title/saves"), undefined, { polling: 20 });
  await visitor.wait(5);
  await visitor.photograph("import");
  assert.equal((await exported(visitor, () => chooseInMenu(visitor, "export save"))).stars, 0);
  assert.equal(await page.evaluate(() => window.wasAskedToKeep), undefined);
  await visitor.open("Switch");

  await page.getByText("may delete your progress").waitFor();
  await visitor.photograph("reminder");
  assert.equal(await page.evaluate(() => window.wasAskedToKeep), true);
  await visitor.open("Trophies");
  assert.ok(await page.getByText("may delete your progress").isHidden(), "it waits for a menu");
  await visitor.tap("b");
  assert.equal((await exported(visitor, () => page.getByText("Export", { exact: true }).click())).stars, 180);
  await visitor.reload();
  await visitor.tap("down");
  assert.equal(await page.textContent("#warnings"), "");
  await chooseInMenu(visitor, "saves");
  await visitor.open("Switch");
  assert.equal((await exported(visitor, () => chooseInMenu(visitor, "export save"))).stars, 0);
});
