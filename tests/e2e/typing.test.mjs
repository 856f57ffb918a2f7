// Text fields need the real window system: its dead keys and its clipboard.
import assert from "node:assert/strict";
import test from "node:test";

import { openBrowser } from "./browser.mjs";
import { openDesktop } from "./desktop.mjs";

/** @type {(game: import("./game.mjs").Game, name: string) => Promise<unknown>} */
const savedAs = (game, name) => game.until(`“${name}” saved`, (it) => it.notices.includes(`Saved as “${name}”`));

/**
 * As a person does, it keeps the keys down while frames are drawn.
 * @type {(game: import("./game.mjs").Game, down: () => unknown, up: () => unknown) => Promise<void>}
 */
async function hold(game, down, up) {
  await game.gesture(down);
  await game.point(game.state.pointer.map((n) => n + 5));
  await up();
}

test("a save is named with dead keys and the clipboard, on the desktop", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  const game = await desktop.start("play", "ford");
  desktop.useLayout("de");
  await game.until("the battle", (it) => it.is_settled);
  desktop.xdotool("key", "Escape", "Down", "Down", "Return");
  await game.until("the field", (it) => it.buttons.Save);
  desktop.xdotool("key", "t", "dead_circumflex", "e", "ctrl+a");
  await game.until("the text selected", (it) => it.is_quiet && /"tê".*anchor: 0/.test(it.dialog));
  await hold(game, () => desktop.xdotool("keydown", "ctrl+c"), () => desktop.xdotool("keyup", "ctrl+c"));
  desktop.xdotool("key", "End", "ctrl+v", "Return");
  await savedAs(game, "têtê");
});

test("a save is named with an input method and the clipboard, in a browser", async (t) => {
  const browser = await openBrowser();
  t.after(browser.close);
  const { page, game, errors } = await browser.open("map=ford", { viewport: { width: 700, height: 560 } });
  await game.until("the battle", (it) => it.is_settled);
  await game.press("Menu");
  await game.press("Save as…");
  await page.waitForSelector("#typing:focus", { state: "attached" });
  await page.keyboard.type("t");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "ê" });
  await game.key("Control+a");
  await page.keyboard.down("Control");
  await hold(game, () => page.keyboard.down("c"), () => page.keyboard.up("c"));
  await page.keyboard.up("Control");
  for (const key of ["End", "Control+v", "Shift+Home", "Control+x", "Control+v", "Enter"]) {
    await game.key(key);
  }
  await savedAs(game, "têtê");
  assert.deepEqual(errors, []);
});
