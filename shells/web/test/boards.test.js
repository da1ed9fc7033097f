// The whole path, against the real server: play, send, find the entry and watch it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { DESKTOP, PHONE, ROOT, Visitor, openSite } from "./visitor.js";

const folder = mkdtempSync(join(tmpdir(), "kingfall-boards-"));
const fileHost = await openSite();
let server = await startServer("127.0.0.1:0");
const site = { ...fileHost, address: server.url };
after(async () => {
  await Promise.all([server.stop(), fileHost.close()]);
  rmSync(folder, { recursive: true });
});

async function startServer(address) {
  const options = ["--listen", address, "--data", join(folder, "data"), "--web", join(ROOT, "target/web")];
  const child = spawn(join(ROOT, "target/debug/kingfall-server"), options, { stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface(child.stderr), "line");
  const { url } = JSON.parse(line);
  assert.ok(url, line);
  return { url, stop: () => (child.kill("SIGKILL"), once(child, "exit")) };
}

const kingfall = (...words) => execFileSync(join(ROOT, "target/debug/kingfall"), words, { encoding: "utf8" });
const board = async () => (await (await fetch(`${site.address}api/boards/survival`)).json()).entries;
const click = (visitor, name, within = "body") => visitor.page.locator(within).getByRole("button", { name, exact: true }).first().dispatchEvent("click");

/** Waits until a part of the page has some text. Frames stand still, so this polls by the clock. */
const sees = ({ page }, selector, words) =>
  page.waitForFunction(([selector, words]) => document.querySelector(selector)?.textContent.includes(words), [selector, words], { polling: 20 });

/** Starts Survival, and moves at random until the run is lost. */
async function playARun(visitor) {
  await visitor.open("Clockwork Waves", "Survival");
  await visitor.page.evaluate(() => {
    const [screen, arrows] = [document.getElementById("screen").dataset, ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]];
    const tap = (...keys) => keys.forEach((key) => window.holdKeys([key], 1));
    let random = 1;
    const arrow = () => arrows[(random = (random * 16807) % 2147483647) % 4];
    for (let turns = 0; turns < 3000 && screen.scene !== "waves/results"; turns++) {
      const was = screen.scene;
      if (/choose|hold|forfeit/.test(was)) tap(arrow(), arrow());
      tap("Enter");
      if (/forfeit/.test(was)) tap("Enter");
      // A move that would lose the King is refused.
      if (/propose/.test(screen.scene)) tap("Enter");
      if (/propose/.test(screen.scene)) tap("z", "z");
    }
  });
  await visitor.wait(20);
  assert.equal(await visitor.scene(), "waves/results");
}

async function openBoards(visitor, name = "Survival") {
  await visitor.page.keyboard.press("Escape");
  await click(visitor, "boards");
  await visitor.page.getByLabel("Board", { exact: true }).selectOption({ label: name });
}

kingfall("chess", "autoplay", "--bot", "greedy", "--runs", "3", "--record", join(folder, "runs"));
const replays = readdirSync(join(folder, "runs")).map((name) => readFileSync(join(folder, "runs", name), "utf8").trim());

test("a run is played, sent, found on each board, watched by another and removed", async () => {
  for (const replay of replays) await fetch(`${site.address}api/runs`, { method: "POST", body: JSON.stringify({ name: "Tin Cog", replay }) });
  const visitor = await Visitor.arrive(site, { ...DESKTOP, locale: "sv-SE" });
  const calls = [];
  visitor.page.on("request", (it) => it.url().includes("/api/") && calls.push(it.url()));
  await playARun(visitor);
  await visitor.photograph("boards-offer");
  assert.deepEqual(calls, [], "nothing leaves until the player chooses");

  await click(visitor, "Send this run");
  await sees(visitor, "#standings .you", "SE");
  await visitor.photograph("boards");
  const entry = (await board()).find((it) => it.country === "SE");
  const cells = await visitor.page.locator("#own-runs tbody td").allTextContents();
  assert.deepEqual(cells.slice(0, 3), ["Survival", String(entry.wave), String(entry.xp)]);
  await visitor.page.getByLabel("Players").selectOption({ label: "My country" });
  await visitor.page.waitForFunction(() => document.querySelectorAll("#standings tbody tr").length === 1, undefined, { polling: 20 });

  const friend = await Visitor.arrive(site, PHONE);
  await openBoards(friend);
  await sees(friend, "#standings", entry.name);
  await friend.photograph("boards-phone");
  await click(friend, "Watch", "#standings tr:has(abbr)");
  await friend.page.waitForFunction(() => !document.getElementById("boards").open, undefined, { polling: 20 });
  await friend.wait(100);
  assert.equal(await friend.scene(), "replay/watch");
  await friend.tap("b");
  await friend.wait(40);
  await sees(friend, "#speech", `${entry.xp} XP`);

  visitor.page.once("dialog", (question) => question.accept());
  await click(visitor, "Remove my entries");
  await sees(visitor, "#boards-status", "Removed 1 run");
  assert.equal((await board()).length, replays.length);
});

test("a chosen run waits while the server is down, and goes on the next visit", async () => {
  const visitor = await Visitor.arrive(site, { ...DESKTOP, locale: "en-NZ" });
  await playARun(visitor);
  await server.stop();
  await click(visitor, "Send this run");
  await sees(visitor, "#boards-status", "Your run is waiting");
  await sees(visitor, "#standings", "cannot be reached");

  server = await startServer(new URL(site.address).host);
  const sent = visitor.page.waitForResponse((it) => it.status() === 201);
  await visitor.reload();
  await sent;
  assert.ok((await board()).some((it) => it.country === "NZ"));
});

test("on a plain file host a link opens a replay, whole or in parts, and a bad one names its cause", async () => {
  const friend = await Visitor.arrive(fileHost, DESKTOP, `#code=${replays[0]}`);
  await friend.wait(50);
  assert.equal(await friend.scene(), "replay/watch");
  await openBoards(friend);
  await sees(friend, "#standings", "cannot be reached");
  await friend.page.getByLabel("A code or a link").fill(replays[1].slice(0, -2));
  await click(friend, "Open");
  await sees(friend, "#boards-status", "cut short by 2 letters");

  const letters = replays[1].replace("KINGFALL-R1-", "");
  const phone = await Visitor.arrive(fileHost, DESKTOP, `#code=KINGFALL-R1.2.2-${letters.slice(20)}`);
  await sees(phone, "#warnings", "part 1 of 2 is missing");
  const next = await Visitor.openTab(phone.page.context(), fileHost, DESKTOP, `#code=KINGFALL-R1.1.2-${letters.slice(0, 20)}`);
  await next.wait(5);
  assert.equal(await next.scene(), "replay/watch");
});
