// Layouts, Cmd and wheels, as far as they need a real window system. The rest is in src/ui.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { openBrowser } from "./browser.mjs";
import { openDesktop } from "./desktop.mjs";

const MAP = "tests/formats/mission-1.ron";
const ZOOM_PER_STEP = 0.87;

/** Plants a wood with the tool on the digit 3, and gives the map's text before and after. */
async function plant(game, pressThree) {
  const { text } = await game.until("the editor", (it) => it.screen === "editor" && it.is_settled);
  await game.gesture(pressThree);
  await game.click(game.state.faces["3,0"]);
  assert.notEqual(game.state.text, text);
  return [text, game.state.text];
}

test("X11 follows French, German and Russian layouts as they are switched", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  const path = join(desktop.folder, "m.ron");
  copyFileSync(MAP, path);
  desktop.useLayout("fr");
  const game = await desktop.start("edit", path);
  // X11's numbers for keys, by their caps on a US keyboard.
  const [THREE, W, Y, Z, V, ALT_GR] = [12, 25, 29, 52, 55, 108];
  const press = (...keys) => game.gesture(() => desktop.xdotool("key", ...keys));

  const [bare, planted] = await plant(game, () => desktop.xdotool("key", THREE));
  assert.equal((await press(`ctrl+${W}`)).text, bare);

  desktop.useLayout("de");
  assert.equal((await press(`ctrl+${Z}`)).text, planted);
  const { look } = await press(`${ALT_GR}+${V}`, "Caps_Lock", `ctrl+${Y}`, "Caps_Lock");
  assert.deepEqual([game.state.text, look], [bare, "Diorama"]);

  desktop.useLayout("ru");
  assert.notEqual((await press(V)).look, look);
  const { distance } = game.state;
  assert.ok((await press(Z)).distance < distance);
  await game.until("frames stop, as they do only if the release is heard too", (it) => it.is_still);
});

test("a Mac's browser takes Cmd, other layouts, a wheel and a trackpad", async (t) => {
  const browser = await openBrowser();
  t.after(browser.close);
  const prepare = (page) => page.addInitScript(`Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    addEventListener("keydown", (event) => setTimeout(() => (window.taken ??= []).push(event.defaultPrevented)));`);
  const { page, game, errors } = await browser.open("", { prepare, viewport: { width: 800, height: 560 } });
  await game.until("the title", (it) => it.screen === "title");
  await game.press("Map editor");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open a file…")]);
  await chooser.setFiles(MAP);

  const session = await page.context().newCDPSession(page);
  const [PLAIN, CONTROL, CMD] = [0, 2, 4];
  const send = (type, code, key, modifiers) => session.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  const tap = async (code, key, modifiers = PLAIN) => {
    await send("rawKeyDown", code, key, modifiers);
    // A Mac sends no release while Cmd is down.
    if (modifiers !== CMD) await send("keyUp", code, key, modifiers);
  };
  const press = (...key) => game.gesture(() => tap(...key));

  const [bare, planted] = await plant(game, () => tap("Digit3", '"'));
  const { distance } = game.state;
  assert.equal((await press("KeyW", "z", CMD)).text, bare, "French");
  assert.equal((await press("KeyZ", "y", CMD)).text, planted, "German");
  assert.equal((await press("KeyZ", "я", CONTROL)).text, bare, "Russian");
  assert.equal(game.state.distance, distance);

  const { gestures } = game.state;
  for (const [code, key] of [["KeyL", "l"], ["Digit1", "1"], ["Minus", "-"]]) await tap(code, key, CMD);
  await press("KeyV", "v");
  assert.deepEqual([game.state.gestures, game.state.look], [gestures + 1, "Map(Hexagons)"]);
  await page.waitForFunction("window.taken.length === 8");
  assert.deepEqual(await page.evaluate("window.taken.slice(1, 7)"), [true, true, true, false, false, false]);

  // The camera comes to rest only if Cmd lets go of the key that pans.
  await game.gesture(async () => {
    await send("rawKeyDown", "KeyS", "s", PLAIN);
    await send("rawKeyDown", "MetaLeft", "Meta", CMD);
    await send("keyUp", "MetaLeft", "Meta", PLAIN);
  });
  await game.until("a still picture", (it) => it.is_still);

  await game.point([600, 300]);
  /** The steps that these wheel events zoom in by, to the nearest half. They come in one frame. */
  const steps = async (events) => {
    const before = game.state.distance;
    await page.evaluate(`for (const it of ${JSON.stringify(events)}) canvas.dispatchEvent(new WheelEvent("wheel", it))`);
    const { distance } = await game.until("the zoom", (it) => it.distance !== before && it.is_still);
    return Math.round((2 * Math.log(distance / before)) / Math.log(ZOOM_PER_STEP)) / 2;
  };
  assert.equal(await steps([{ deltaY: -3, deltaMode: 1 }]), 1);
  assert.equal(await steps(Array(7).fill({ deltaY: 2, ctrlKey: true })), -1);
  assert.equal(await steps([2, 9, 30, 70, 120, 110, 90, 70, 55, 30].map((it) => ({ deltaY: -it }))), 2.5);
  assert.deepEqual(errors, []);
});
