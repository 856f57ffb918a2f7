// The game in Chromium, Firefox and WebKit. ENGINES=Firefox,WebKit chooses among them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { inflateSync } from "node:zlib";

import { BINARY } from "../desktop.mjs";
import { ENGINE_NAMES, openEngine } from "./engines/browser.mjs";
import { guardsPlace, linkTo, MAP_PATH, MAP_TEXT, moveGuard, pressAll } from "./engines/paddock.mjs";
import { serveGame } from "./engines/sites.mjs";

/** Plays the first turn in 3D and the rest on the flat map, and gives what the replay viewer works out. */
async function playBattle(browser, address) {
  const game = await browser.open(linkTo(address, "seed=1&view=3d"), "battle");
  assert.equal(game.state.look, "Diorama");
  await pressAll(game, "Menu", "Settings", "Animation speed", "Animation speed", "Done");
  if (game.state.dialog) await game.press("Resume");
  await game.playTurn("6,1");
  await browser.assertDrawn(game, "3d");
  await game.key("v");
  assert.equal(game.state.look, "Map(Hexagons)");
  await browser.assertDrawn(game, "flat");
  while (!game.state.verdict) await game.playTurn("6,1");
  const { verdict, round, log } = await game.settle();
  assert.match(verdict, /^(Victory|Defeat)$/);
  assert.ok(log.some((line) => /^Blue \w+ hits/.test(line)) && log.some((line) => /^Red \w+ hits/.test(line)), log.join("\n"));
  await game.until("the result", (it) => it.buttons["Watch replay"]);
  await game.press("Watch replay");
  return { verdict, round, checksums: game.state.checksums };
}

async function nativeChecksums(browser) {
  const [stored, ...others] = Object.values(await browser.stored("replays"));
  assert.deepEqual(others, []);
  const file = join(browser.folder, "replay.ron");
  writeFileSync(file, inflateSync(Buffer.from(stored.replace("\0zlib ", ""), "base64")));
  return JSON.parse(execFileSync(BINARY, ["replay", file, "--verify", "--json"])).checksums;
}

test("one battle, played to its end in each engine, has the same checksums in all and on the desktop", async (t) => {
  const { address } = await serveGame(t);
  const results = [];
  for (const name of ENGINE_NAMES) {
    await t.test(name, async (t) => {
      const browser = await openEngine(t, name);
      const result = await playBattle(browser, address);
      t.diagnostic(`${result.verdict} in round ${result.round}; ${result.checksums.length} checksums, the last ${result.checksums.at(-1)}`);
      assert.ok(result.checksums.length > 4);
      assert.deepEqual(await nativeChecksums(browser), result.checksums);
      results.push(result);
    });
  }
  assert.deepEqual(results, ENGINE_NAMES.map(() => results[0]));
});

for (const name of ENGINE_NAMES) {
  test(`${name}: a map is opened, painted, named and downloaded`, async (t) => {
    const browser = await openEngine(t, name);
    const game = await browser.open((await serveGame(t)).address, "title");
    await browser.assertDrawn(game, "title");
    await game.press("Map editor");
    await browser.chooseFile(game, "Open a file…", MAP_PATH);
    await game.until("the editor", (it) => it.screen === "editor");
    await game.settle();
    await game.press("Terrain");
    await game.click(game.state.faces["3,1"]);
    const planted = MAP_TEXT.replace('". . . . . . ."', '". . . f . . ."');
    assert.equal(game.state.text, planted);
    await browser.assertDrawn(game, "editor");

    await pressAll(game, "Menu", "Save as…");
    await game.key("ctrl+a");
    browser.xdotool("type", "Tom's pen 2");
    await game.key("Return");
    await game.until("the map saved", (it) => it.is_saved);
    await game.settle();
    const named = planted.replace("The Paddock", "Tom's pen 2");
    assert.deepEqual(await browser.stored("maps"), { "Tom's pen 2": named });
    await pressAll(game, "Menu", "Download");
    assert.deepEqual(await browser.downloaded(), ["paddock.ron", named]);
  });

  test(`${name}: after one visit, it plays with the server stopped`, async (t) => {
    const browser = await openEngine(t, name);
    const { address, stop } = await serveGame(t);
    await browser.open(address, "title");
    await browser.session.run(() => navigator.serviceWorker.ready.then(() => true));
    stop();
    await assert.rejects(fetch(address));
    await moveGuard(await browser.open(linkTo(address, "view=2d"), "battle"), "1,0");
    const game = await browser.open(address, "title");
    await game.press("Continue");
    assert.equal(guardsPlace(game), "1,0");
  });
}
