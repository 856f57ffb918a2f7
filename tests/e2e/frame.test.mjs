// The strictest frame, in Chromium. platforms/frames.test.mjs has the rest.
import assert from "node:assert/strict";
import test from "node:test";

import { chromium } from "playwright-core";

import { chromiumOptions, gameIn } from "./browser.mjs";
import { linkTo, moveGuard } from "./platforms/engines/paddock.mjs";
import { serveGame, serveGameSite } from "./platforms/engines/sites.mjs";

test("a move is made in another site's sandboxed frame, and keys do not scroll the site", async (t) => {
  const { address } = await serveGame(t, { "access-control-allow-origin": "*" });
  const site = await serveGameSite(t, linkTo(address, "view=2d"), 'sandbox="allow-scripts"');
  const browser = await chromium.launch(chromiumOptions());
  t.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.goto(site);
  const [frame, corner] = [page.frames()[1], await page.locator("iframe").boundingBox()];
  const inFrame = (action) => (x, y) => page.mouse[action](x + corner.x, y + corner.y);
  const game = gameIn({ evaluate: (it) => frame.evaluate(it), keyboard: page.keyboard, mouse: { move: inFrame("move"), click: inFrame("click") } });
  await game.until("the battle", (it) => it.is_settled);
  await moveGuard(game, "1,0");
  for (const key of ["End", "ArrowDown"]) await game.key(key);
  assert.deepEqual([await page.evaluate(() => globalThis.scrollY), errors], [0, []]);
});
