// Two tabs share one storage, and neither may undo what the other has done.
import assert from "node:assert/strict";
import test from "node:test";

import { ENGINE_NAMES, openEngine } from "./engines/browser.mjs";
import { guardsPlace, linkTo, moveGuard, pressAll } from "./engines/paddock.mjs";
import { serveGame } from "./engines/sites.mjs";

/** The places of the Guard in each battle under Load. */
async function storedPlaces(browser, address) {
  const places = [];
  for (const autosave of Object.keys(await browser.stored("autosaves"))) {
    const game = await browser.open(address, "title");
    await pressAll(game, "Load", autosave);
    places.push(guardsPlace(game));
  }
  return places.sort();
}

for (const name of ENGINE_NAMES) {
  test(`${name}: one battle goes two ways in two tabs, and both are kept, with each tab's settings`, async (t) => {
    const browser = await openEngine(t, name);
    const { address } = await serveGame(t);
    let first = await browser.open(linkTo(address, "seed=1&view=2d"), "battle");
    await moveGuard(first, "1,0");
    let second = await browser.openTab(address, "title");
    await second.press("Continue");
    assert.equal(guardsPlace(second), "1,0");
    await moveGuard(second, "1,1");
    await second.key("m");

    first = await browser.turnTo(first);
    assert.equal(guardsPlace(first), "1,0");
    await moveGuard(first, "2,0");
    await first.key("b");
    second = await browser.turnTo(second);
    await moveGuard(second, "0,1");

    const third = await browser.openTab(address, "title");
    for (const game of [first, second]) await browser.closeTab(game);
    await browser.turnTo(third);
    assert.match((await browser.stored("settings")).settings, /bricks: true.*muted: true/s);
    assert.deepEqual(await storedPlaces(browser, address), ["0,1", "2,0"]);
  });

  test(`${name}: a tab that is behind on an expedition catches up, and undoes nothing`, async (t) => {
    const browser = await openEngine(t, name);
    const address = `${(await serveGame(t)).address}&expedition=1JP9-3AVC`;
    let first = await browser.open(address, "expedition");
    const second = await browser.openTab(address, "expedition");
    const other = second.state.run.choices.find((it) => it !== "The Wreckers");
    await pressAll(second, "The Wreckers", "Set out");
    const { run } = second.state;
    assert.equal(run.stage, "road");

    first = await browser.turnTo(first);
    await pressAll(first, other, "Set out");
    assert.match(first.state.notices.join(), /another window/);
    assert.deepEqual(first.state.run, run);
    await browser.session.post("/refresh");
    assert.deepEqual((await browser.findGame("expedition")).state.run, run);
  });
}
