// The game in a frame of another site's page, as game sites embed it.
import assert from "node:assert/strict";
import test from "node:test";
import { inflateSync } from "node:zlib";

import { ENGINE_NAMES, openEngine } from "./engines/browser.mjs";
import { guardsPlace, linkTo, MAP_PATH, MAP_TEXT, moveGuard, pressAll } from "./engines/paddock.mjs";
import { serveGame, serveGameSite } from "./engines/sites.mjs";
import { eventually } from "./engines/webdriver.mjs";

/** Like itch.io, it grants no clipboard. */
const GAME_SITE = `allow="autoplay; fullscreen *; gamepad; web-share" scrolling="no"
  sandbox="allow-scripts allow-same-origin allow-downloads allow-forms allow-modals allow-pointer-lock allow-popups"`;
/** Here storage, locks and service workers all throw, and even the game's own files are of another origin. */
const BARE = 'sandbox="allow-scripts"';
const OPEN_TO_ALL = { "access-control-allow-origin": "*" };

/** Clicks the site's own field, just above the frame. */
async function focusSiteField(browser, game) {
  game.driver.click([60, -15]);
  await eventually("the site's field take the keys", async () => (await browser.askSite()).isTyping);
}

const siteFieldText = async (browser) => (await browser.askSite()).text;

async function playsByMouseAndKeys(browser, game) {
  await focusSiteField(browser, game);
  browser.xdotool("type", "v");
  await eventually("the site's field typed in", async () => (await siteFieldText(browser)) === "v");
  await moveGuard(game, "1,0");
  assert.equal(game.state.look, "Map(Hexagons)", "a key typed in the site is not the game's");
  await game.key("b");
  assert.equal(game.state.look, "Map(Bricks)", "a click in the game brings it the keys");

  for (const key of ["Down", "Right", "Next", "End", "Tab", "space"]) await game.key(key);
  assert.ok(game.state.dialog, "Space asks whether to end the turn");
  await game.key("Escape");
  const { distance } = game.state;
  await game.point(game.state.faces["3,1"]);
  browser.xdotool("click", 5);
  await game.until("the wheel zoom", (it) => it.distance !== distance);
  await game.settle();
  assert.deepEqual(await browser.askSite(), { scroll: [0, 0], text: "v", isTyping: false });

  await pressAll(game, "Menu", "Save as…");
  for (const key of ["Home", "Next", "End"]) await game.key(key);
  browser.xdotool("type", " b");
  await game.until("the name typed", (it) => it.dialog.includes('round 1 b"'));
  assert.deepEqual((await browser.askSite()).scroll, [0, 0]);
  await game.key("Return");
}

async function openInEditor(browser, site) {
  const game = await browser.openFramed(site, "title");
  await game.press("Map editor");
  await browser.chooseFile(game, "Open a file…", MAP_PATH);
  await game.until("the editor", (it) => it.screen === "editor");
  await game.settle();
  return game;
}

/** Where a frame may not write to the clipboard, the page shows the link to be copied by hand. */
async function sharesLink(browser, game, address) {
  await pressAll(game, "Menu", "Copy a link");
  const { notices } = await game.until("what came of it", (it) => /link/.test(it.notices.join()));
  const isShown = () => browser.session.run(() => document.querySelector("dialog").open);
  assert.equal(await isShown(), !notices.includes("The link is ready to paste"));
  if (await isShown()) {
    browser.xdotool("key", "ctrl+c", "Escape");
    await eventually("the link put away", async () => !(await isShown()));
  }
  await focusSiteField(browser, game);
  browser.xdotool("key", "ctrl+v");
  const [page, packed] = (await eventually("the link pasted", () => siteFieldText(browser))).split("#play=1.");
  assert.deepEqual([page, String(inflateSync(Buffer.from(packed, "base64url")))], [address.split("?")[0], MAP_TEXT]);
}

for (const name of ENGINE_NAMES) {
  test(`${name}: on a game site`, async (t) => {
    const browser = await openEngine(t, name);
    const { address } = await serveGame(t);

    await t.test("a battle takes the mouse and keys, scrolls nothing, and is there after a reload", async (t) => {
      const site = await serveGameSite(t, linkTo(address, "seed=1&view=2d"), GAME_SITE);
      await playsByMouseAndKeys(browser, await browser.openFramed(site, "battle"));
      assert.deepEqual(Object.keys(await browser.stored("saves")), ["The Paddock, round 1 b"]);
      const game = await browser.openFramed(site, "resume");
      await game.press("Resume");
      assert.equal(guardsPlace(game), "1,0");
      await browser.assertDrawn(game, "frame");
    });

    await t.test("a map is opened, shared and downloaded", async (t) => {
      const game = await openInEditor(browser, await serveGameSite(t, address, GAME_SITE));
      await sharesLink(browser, game, address);
      await pressAll(game, "Menu", "Download");
      assert.deepEqual(await browser.downloaded(), ["paddock.ron", MAP_TEXT]);
    });
  });

  test(`${name}: in a bare sandbox`, async (t) => {
    const browser = await openEngine(t, name);
    const { address } = await serveGame(t, OPEN_TO_ALL);

    await t.test("a battle plays, and says that it cannot be saved", async (t) => {
      const game = await browser.openFramed(await serveGameSite(t, linkTo(address, "seed=1&view=2d"), BARE), "battle");
      await browser.assertDrawn(game, "bare");
      await playsByMouseAndKeys(browser, game);
      assert.match(game.state.notices.join(), /Cannot save: the browser's storage is blocked/);
    });

    await t.test("the page says why it cannot start, if the server does not let the frame read its files", async (t) => {
      await browser.session.post("/url", { url: await serveGameSite(t, (await serveGame(t)).address, BARE) });
      await browser.session.post("/frame", { id: 0 });
      // The page reloads itself once before it gives up.
      const message = () => browser.session.run(() => document.getElementById("message").textContent).catch(() => "");
      await eventually("the cause", async () => /could not start: .*allow-same-origin/.test(await message()));
    });

    await t.test("a map is opened and shared", async (t) => {
      await sharesLink(browser, await openInEditor(browser, await serveGameSite(t, address, BARE)), address);
    });
  });
}
