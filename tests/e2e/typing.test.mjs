// Text fields need the real window system: its dead keys and its clipboard.
import assert from "node:assert/strict";
import test from "node:test";

import { openBrowser } from "./browser.mjs";
import { openDesktop } from "./desktop.mjs";

/** @type {(game: import("./game.mjs").Game, name: string) => Promise<unknown>} */
const savedAs = (game, name) => game.until(`“${name}” saved`, (it) => it.notices.includes(`Saved as “${name}”`));

test("a save is named with dead keys and the clipboard, on the desktop", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  const game = await desktop.start("play", "ford");
  desktop.useLayout("de");
  await game.until("the battle", (it) => it.is_settled);
  desktop.xdotool("key", "Escape", "Down", "Down", "Return");
  await game.until("the field", (it) => it.buttons.Save);
  desktop.xdotool("key", "t", "dead_circumflex", "e", "ctrl+a", "ctrl+c", "End", "ctrl+v", "Return");
  await savedAs(game, "têtê");
});

test("a save is named with an input method and the clipboard, in a browser", async (t) => {
  const browser = await openBrowser();
  t.after(browser.close);
  const { page, game, errors } = await browser.open("map=ford", { viewport: { width: 700, height: 560 } });
  await game.until("the battle", (it) => it.is_settled);
  await game.press("Menu");
  await game.press("Save as…");
  await page.keyboard.type("t");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "ê" });
  for (const key of ["Control+a", "Control+c", "End", "Control+v", "Shift+Home", "Control+x", "Control+v", "Enter"]) {
    await game.key(key);
  }
  await savedAs(game, "têtê");
  assert.deepEqual(errors, []);
});
