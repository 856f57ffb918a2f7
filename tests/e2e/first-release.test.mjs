import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";

import { openBrowser } from "./browser.mjs";

const DATA = "tests/first-release";

/** The first release kept in a browser the same texts as in a folder, under these keys. */
const items = readdirSync(DATA).flatMap((folder) =>
  readdirSync(join(DATA, folder)).map((file) => [`ninefold/${folder}/${basename(file, ".ron")}`, readFileSync(join(DATA, folder, file), "utf8")]),
);

test("a browser lists and resumes what the first release stored in it", async (t) => {
  const browser = await openBrowser();
  t.after(browser.close);
  const store = (all) => all.forEach(([key, text]) => localStorage.setItem(key, text));
  const { game, errors } = await browser.open("", { viewport: { width: 800, height: 600 }, prepare: (page) => page.addInitScript(store, items) });
  await game.until("the title", (it) => it.screen === "title");
  for (const [list, name] of [["Load", "Every Trick, mid-turn"], ["Replays", "2026-12-25 19.00.00 Every Trick"]]) {
    await game.press(list);
    await game.until(name, (it) => name in it.buttons);
    await game.press("Back");
  }
  await game.press("Continue");
  await game.until("the company", (it) => JSON.stringify(it.units ?? []).includes("Bram the Guard"));
  assert.deepEqual(errors, []);
});
