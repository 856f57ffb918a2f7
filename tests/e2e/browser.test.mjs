import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { gzipSync } from "node:zlib";

import { builtFile, openBrowser, openHost } from "./browser.mjs";
import { BINARY } from "./desktop.mjs";
import { distance, dragSelectMoveAndAttack } from "./game.mjs";

const browser = await openBrowser();
after(browser.close);

async function open(t, query, options) {
  const opened = await browser.open(query, options);
  t.after(() => opened.page.close());
  return opened;
}

test("a fight by mouse in 3D, with sound, that Continue brings back", async (t) => {
  const countSounds = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.soundsPlayed = (globalThis.soundsPlayed ?? 0) + 1;
      start.call(this);
    };
  };
  const { page, game, errors, address } = await open(t, "map=ford&seed=1&view=3d", { prepare: (it) => it.addInitScript(countSounds) });
  await dragSelectMoveAndAttack(game);
  assert.ok((await page.evaluate(() => globalThis.soundsPlayed)) > 2);
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 1280, height: 800 });

  const places = () => game.state.units.map((unit) => [unit.at, unit.health]);
  const before = places();
  await page.goto(address);
  await game.until("the title", (it) => it.screen === "title");
  await game.press("Continue");
  assert.deepEqual(places(), before);
  assert.deepEqual(errors, []);
});

test("a turn by touch on a phone", async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const { page, game, errors } = await open(t, "map=ford&seed=1", phone);
  const opening = await game.until("the battle", (it) => it.is_settled);
  const guard = game.own.find((unit) => unit.class === "Guard");
  await game.click(guard.pixel);
  assert.equal(game.state.selected, guard.id);

  await game.click(game.state.faces["4,5"]);
  assert.deepEqual([game.unit(guard.id).at, game.state.card.slice(0, 9)], [guard.at, "Move here"], "one tap only previews");
  await game.click(game.state.faces["4,5"]);
  assert.ok(distance(game.unit(guard.id).at, "4,5") < 2);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { id: 1, x: 140, y: 400 }, { id: 2, x: 220, y: 400 });
  await touch("touchMove", { id: 1, x: 125, y: 370 }, { id: 2, x: 235, y: 430 });
  await touch("touchEnd");
  await game.until("a pinch and a turn", (it) => it.distance < opening.distance * 0.8 && Math.abs(it.heading - opening.heading) > 0.3);
  await game.settle();
  await game.endTurn();
  assert.deepEqual([game.state.round, errors], [2, []]);
});

test("a game recorded natively has the same checksums in the browser", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync(BINARY, ["sim", "cloister", "--games", "1", "--seed", "4", "--ai", "hard,normal", "--record", folder]);
  const file = join(folder, readdirSync(folder)[0]);
  const { checksums } = JSON.parse(execFileSync(BINARY, ["replay", file, "--verify", "--json"]));
  assert.ok(checksums.length > 5);

  const store = (text) => localStorage.setItem("ninefold/replays/native", text);
  const { game, errors } = await open(t, "", { prepare: (page) => page.addInitScript(store, readFileSync(file, "utf8")) });
  await game.until("the title", (it) => it.screen === "title");
  await game.press("Replays");
  await game.look();
  await game.driver.click(game.state.buttons.native);
  await game.until("the viewer", (it) => it.screen === "replay");
  assert.deepEqual([game.state.checksums, errors], [checksums, []]);
});

test("with storage blocked, the game plays on and says that it cannot save", async (t) => {
  const block = () => Object.defineProperty(globalThis, "localStorage", { get: () => { throw new Error("blocked"); } });
  const { game, errors } = await open(t, "map=ford&seed=1&view=2d", { deviceScaleFactor: 1.5, prepare: (page) => page.addInitScript(block) });
  await game.until("the battle", (it) => it.is_settled);
  await game.click(game.own[0].pixel);
  await game.click(game.state.faces["3,5"]);
  assert.equal(game.own[0].at, "3,5");
  assert.ok(game.state.notices.some((notice) => notice.startsWith("Cannot save: the browser's storage is blocked")));
  assert.deepEqual(errors, []);
});

test("the page shows how much has come, and explains a cut download or a lack of WebGL", async (t) => {
  const host = await openHost();
  t.after(host.close);
  const [packed, unpacker] = [".packed", ".wasm"].map((ending) => readFileSync(builtFile(ending)));
  const held = [];
  host.intercept = (name, body, response) => {
    if (!name.endsWith(".packed")) return false;
    // As a host sends it, with a length that says nothing of the file's.
    response.writeHead(200, { "content-encoding": "gzip" }).write(gzipSync(body.subarray(0, 100_000)));
    return held.length === 0 ? held.push(response) : response.end();
  };
  const { page } = await open(t, "", { host });
  await page.waitForFunction((bytes) => document.querySelector("progress").value === bytes, 100_000 + unpacker.length);
  assert.equal(await page.locator("#message").innerText(), "Loading…");
  assert.equal(await page.locator("progress").evaluate((it) => it.max), packed.length + unpacker.length);
  await Promise.all([page.waitForEvent("load"), held[0].end()]);
  await page.getByText("the download is damaged, or was cut short").waitFor();
  assert.ok(await page.getByRole("button", { name: "Try again" }).isVisible());

  const blind = await open(t, "", { prepare: (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)) });
  assert.match(await blind.page.locator("#message").innerText(), /draws with WebGL/);
  assert.deepEqual(blind.errors, []);
});

test("one visit is enough to play offline; lost graphics come back, and only the game's own error stops it", async (t) => {
  const host = await openHost();
  t.after(host.close);
  const { page, game, address } = await open(t, "", { host, viewport: { width: 640, height: 480 } });
  await page.waitForFunction(() => navigator.serviceWorker.ready);
  host.close();
  await page.goto(`${address}&map=ford&seed=1&view=2d`);
  await game.until("the battle", (it) => it.is_settled && it.is_still);
  assert.equal(game.state.is_software, true);

  const picture = await page.screenshot();
  await page.evaluate(() => globalThis.gl.getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("taken the graphics away").waitFor({ state: "attached" });
  await page.locator("#notice").waitFor({ state: "hidden" });
  await game.until("the picture finished", (it) => it.is_still);
  assert.ok(picture.equals(await page.screenshot()), "the same picture");

  await Promise.all([page.waitForEvent("pageerror"), page.addScriptTag({ content: "missingBridge.send()" })]);
  assert.ok(await page.locator("#notice").isHidden());
  // Asking for more memory than there can be is a panic in the game.
  await assert.rejects(page.evaluate(() => globalThis.wasm_exports.allocate_vec_u8(-1)), /unreachable/);
  await page.getByText("Ninefold has stopped. Your play is saved").waitFor();
});

test("a map is opened, edited, recovered, downloaded and shared", async (t) => {
  const { page, game, errors, address } = await open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const original = readFileSync("tests/formats/mission-1.ron", "utf8");
  const planted = original.replace('". . . . . ."', '". . . f . ."');
  await game.until("the title", (it) => it.screen === "title");
  await game.press("Map editor");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open a file…")]);
  await chooser.setFiles("tests/formats/mission-1.ron");
  await game.until("the editor", (it) => it.screen === "editor" && it.is_settled);
  await game.press("Terrain");
  await game.click(game.state.faces["3,0"]);
  assert.equal(game.state.text, planted);

  await page.goto(address);
  await game.until("the title", (it) => it.screen === "title");
  await game.press("Map editor");
  await game.press(Object.keys(game.state.buttons).find((label) => label.includes("The Lane")));
  await game.press("Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Download")]);
  assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["mission-1.ron", planted]);

  await game.press("Menu");
  await game.press("Copy a link");
  await game.until("the link copied", (it) => it.notices.includes("The link is ready to paste"));
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const friend = await open(t, hash);
  await friend.game.until("the battle", (it) => it.screen === "battle" && it.is_settled);
  await friend.game.point(friend.game.state.faces["3,0"]);
  assert.match(friend.game.state.card, /^Forest/);
  assert.deepEqual([errors, friend.errors], [[], []]);
});

/** @type {(page: import("playwright-core").Page, folder: string) => Promise<string[]>} */
const stored = (page, folder) => page.evaluate((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), `ninefold/${folder}/`);

test("a reloaded address resumes, and an export brings the battle to another browser", async (t) => {
  const { page, game, errors } = await open(t, "map=ford&view=2d", { timezoneId: "Asia/Kolkata" });
  await game.until("the battle", (it) => it.is_settled);
  await game.settle();
  await game.endTurn();
  await page.reload();
  await game.until("the question", (it) => it.screen === "resume");
  await game.settle();
  await game.press("Resume");
  assert.equal(game.state.round, 2);
  for (const label of ["Menu", "Load"]) await game.press(label);
  const [[, , [, time]]] = game.state.rows;
  const [key] = await stored(page, "autosaves");
  const utc = key.split("/")[2].slice(0, 16).replace(" ", "T").replace(".", ":");
  assert.equal(Date.parse(`${time.replace(" ", "T")}+05:30`), Date.parse(`${utc}Z`));

  for (const label of ["Back", "Settings", "Export and import"]) await game.press(label);
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export")]);
  const other = await open(t, "");
  await other.game.until("the title", (it) => it.screen === "title");
  await other.game.settle();
  for (const label of ["Settings", "Export and import"]) await other.game.press(label);
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.game.press("Import")]);
  await chooser.setFiles(await download.path());
  await other.game.until("the import", (it) => it.report?.startsWith("Imported 1 new file"));
  await other.game.settle();
  for (const label of ["Back", "Done", "Continue"]) await other.game.press(label);
  assert.deepEqual([other.game.state.round, errors, other.errors], [2, [], []]);
});

test("a UTF-16 map keeps its bytes, its draft is safe from a second tab, and a refused link is not called copied", async (t) => {
  const refuse = () => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused")));
  const { page, game, errors, openTab } = await open(t, "", { prepare: (it) => it.addInitScript(refuse) });
  /** @type {(text: string) => Buffer} */
  const wide = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const original = readFileSync("tests/formats/mission-1.ron", "utf8");
  await game.until("the title", (it) => it.screen === "title");
  await game.settle();
  await game.press("Map editor");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open a file…")]);
  await chooser.setFiles({ name: "allée.ron", mimeType: "text/plain", buffer: wide(original) });
  await game.until("the editor", (it) => it.screen === "editor" && it.is_settled);
  await game.settle();
  await game.press("Terrain");
  await game.click(game.state.faces["3,0"]);
  await game.press("Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Download")]);
  const planted = wide(original.replace('". . . . . ."', '". . . f . ."'));
  assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path())], ["allée.ron", planted]);
  for (const label of ["Menu", "Copy a link"]) await game.press(label);
  await game.until("the refusal", (it) => it.notices.join() === "The browser did not let Ninefold copy the link.");
  assert.match(await page.getByRole("textbox", { name: "The link" }).inputValue(), /\/games\/ninefold\/#play=./);
  await page.getByRole("button", { name: "Done" }).click();

  const drafts = await stored(page, "drafts");
  const second = await openTab();
  await second.until("the title", (it) => it.screen === "title");
  await second.settle();
  await second.press("Map editor");
  await second.press(drafts[0].split("/")[2]);
  assert.equal(second.state.text, game.state.text);
  for (const label of ["Menu", "Main menu", "Discard"]) await second.press(label);
  assert.deepEqual([await stored(page, "drafts"), errors], [drafts, []]);
});

test("a campaign in one file is opened, and is still there after a reload", async (t) => {
  const { page, game, errors } = await open(t, "", { viewport: { width: 900, height: 600 } });
  const listCampaigns = async () => {
    await game.until("the title", (it) => it.screen === "title");
    await game.settle();
    for (const label of ["Campaign", "Campaigns"]) await game.press(label);
  };
  await listCampaigns();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open a file…")]);
  await chooser.setFiles("tests/formats/campaign-2.ron");
  await game.until("the campaign", (it) => it.campaign === "Two Lanes");
  await page.reload();
  await listCampaigns();
  await game.press("Two Lanes");
  assert.deepEqual([game.state.campaign, errors], ["Two Lanes", []]);
});

test("a link opens an expedition, and a reload resumes it", async (t) => {
  const { page, game, errors } = await open(t, "expedition=1JP9-3AVC", { viewport: { width: 900, height: 600 } });
  await game.until("the companies", (it) => it.run?.stage === "company");
  await game.settle();
  for (const label of ["The Wreckers", "Set out"]) await game.press(label);
  const { run } = game.state;
  assert.deepEqual([run.code, run.stage], ["1JP9-3AVC", "road"]);
  await page.reload();
  await game.until("the run", (it) => it.run);
  assert.deepEqual([game.state.run, errors], [run, []]);
});
