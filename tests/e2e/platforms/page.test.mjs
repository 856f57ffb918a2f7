// The page as a phone, a strict browser and a failing GPU treat it, imitated in Chromium.
/* global AudioContext, document, StorageManager, WebGLRenderingContext */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";

import { chromium } from "playwright-core";

import { chromiumOptions, openBrowser, openHost } from "../browser.mjs";

const browser = await openBrowser();
after(browser.close);

async function openBattle(t, script, view = "2d") {
  const prepare = (page) => page.addInitScript(script);
  const opened = await browser.open(`map=ford&seed=1&view=${view}`, { prepare, viewport: { width: 640, height: 480 } });
  t.after(() => opened.page.close());
  await opened.game.until("the battle", (it) => it.is_settled && it.is_still);
  return opened;
}

test("Chromium finds nothing against installing it", async (t) => {
  // A private window never installs.
  const profile = mkdtempSync(join(tmpdir(), "ninefold-"));
  const [host, context] = [await openHost(), await chromium.launchPersistentContext(profile, chromiumOptions())];
  t.after(() => context.close().then(host.close).then(() => rmSync(profile, { recursive: true })));
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const objections = async () => (await session.send("Page.getInstallabilityErrors")).installabilityErrors.map((it) => it.errorId);
  host.intercept = (name) => name.endsWith(".packed");
  await page.goto(`${host.origin}/games/ninefold/icon.svg`);
  assert.ok((await objections()).includes("no-manifest"), "the check can fail");
  await page.goto(`${host.origin}/games/ninefold/?map=ford`);
  assert.deepEqual([await objections(), (await session.send("Page.getAppManifest")).errors], [[], []]);

  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 40, bottom: 21 } });
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 47, y: 0, width: 1280 - 87, height: 720 - 21 });
});

test("with storage, locks and workers all refused, a battle outlives lost graphics, however they are lost", async (t) => {
  const refuse = () => {
    const refusal = { get: () => { throw new Error("refused"); } };
    for (const name of ["localStorage", "caches"]) Object.defineProperty(globalThis, name, refusal);
    for (const name of ["serviceWorker", "locks", "storage"]) Object.defineProperty(navigator, name, refusal);
    // However slow the machine, the losses are within a minute.
    Object.defineProperty(globalThis.WebGLContextEvent.prototype, "timeStamp", { value: 0 });
  };
  const { page, game, errors } = await openBattle(t, refuse, "3d");
  page.on("dialog", (dialog) => (errors.push(dialog.message()), dialog.dismiss()));
  await game.endTurn();
  const [before, notice] = [game.state.units, page.locator("#notice")];

  // The second and third come while the game is rebuilding, where a browser may answer with null.
  await page.evaluate(() => {
    const control = globalThis.gl.getExtension("WEBGL_lose_context");
    for (const name of ["createProgram", "createFramebuffer"]) {
      const usual = WebGLRenderingContext.prototype[name];
      WebGLRenderingContext.prototype[name] = () => ((WebGLRenderingContext.prototype[name] = usual), control.loseContext(), null);
    }
    globalThis.restorations = 0;
    globalThis.gl.canvas.addEventListener("webglcontextrestored", () => globalThis.restorations++);
    control.loseContext();
  });
  await page.waitForFunction(() => globalThis.restorations === 3);
  await notice.waitFor({ state: "hidden" });

  await page.evaluate(() => globalThis.gl.getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("keeps taking the graphics away").waitFor();
  const { gestures } = await game.until("the battle", (it) => it.units);
  await page.locator("canvas").press("Tab");
  await page.getByRole("button", { name: "Carry on" }).click();
  await notice.waitFor({ state: "hidden" });
  await game.settle();
  assert.deepEqual([game.state.units, game.state.gestures], [before, gestures]);
  await game.endTurn();
  // gl.js logs the null framebuffer.
  assert.deepEqual([game.state.round, errors], [3, ["GL_INVALID_OPERATION"]]);
});

test("a battle outlives a crash of the browser's own graphics process", async (t) => {
  const { page, game } = await openBattle(t, () => {});
  const picture = await page.screenshot();
  await (await page.context().browser().newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await page.getByText("taken the graphics away").waitFor({ state: "attached" });
  await page.locator("#notice").waitFor({ state: "hidden" });
  await game.until("the picture finished", (it) => it.is_still);
  assert.ok(picture.equals(await page.screenshot()), "the same picture");
});

test("lasting storage is asked for after the first order, and sound comes back after an interruption", async (t) => {
  const watch = () => {
    globalThis.asked = 0;
    StorageManager.prototype.persist = async () => void globalThis.asked++;
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        globalThis.audio = (super(), this);
      }
      // Safari's own word.
      get state() {
        return super.state === "suspended" ? "interrupted" : super.state;
      }
    };
  };
  const { page, game, errors } = await openBattle(t, watch);
  const asked = () => page.evaluate(() => globalThis.asked);
  await game.select(game.own[0].id);
  assert.equal(await asked(), 0);
  await game.endTurn();
  await page.waitForFunction(() => globalThis.asked > 0);
  assert.equal(await asked(), 1);

  const unlock = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  for (const comeBack of [unlock, () => game.select(game.own[0].id)]) {
    assert.equal(await page.evaluate(() => globalThis.audio.suspend().then(() => globalThis.audio.state)), "interrupted");
    await comeBack();
    await page.waitForFunction(() => globalThis.audio.state === "running");
  }
  assert.deepEqual(errors, []);
});

test("any file may be chosen, and a long link can be copied whole by hand", async (t) => {
  const refuse = () => (navigator.clipboard.writeText = (text) => ((globalThis.refused = text), Promise.reject(new Error("refused"))));
  const { page, game } = await browser.open("", { prepare: (it) => it.addInitScript(refuse) });
  t.after(() => page.close());
  await game.until("the title", (it) => it.screen === "title");
  await game.settle();
  await game.press("Map editor");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser", { timeout: 0 }), game.press("Open a file…")]);
  assert.equal(await chooser.element().getAttribute("accept"), null);
  const comment = `// ${Buffer.from(crypto.getRandomValues(new Uint8Array(3000))).toString("hex")}\n`;
  await chooser.setFiles({ name: "long.ron", mimeType: "", buffer: Buffer.from(comment + readFileSync("tests/formats/mission-1.ron")) });
  await game.until("the editor", (it) => it.screen === "editor" && it.is_settled);
  await game.settle();
  for (const label of ["Menu", "Copy a link"]) await game.press(label);
  const selected = await page.locator("#link:focus").evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  assert.ok(selected.length > 2000);
  assert.equal(selected, await page.evaluate(() => globalThis.refused));
  await page.keyboard.press("Escape");
  await page.locator("canvas:focus").waitFor();
});
