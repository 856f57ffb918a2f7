// What each engine really makes of X's layouts and wheel.
import assert from "node:assert/strict";
import test from "node:test";

import { ENGINE_NAMES, openEngine } from "./engines/browser.mjs";
import { serveGame } from "./engines/sites.mjs";

const ZOOM_PER_STEP = 0.87;
// X11's numbers for keys, by their caps on a US keyboard.
const [W, Y, SEMICOLON, V, M, ALT_GR] = [25, 29, 47, 55, 58, 108];

for (const name of ENGINE_NAMES) {
  test(`${name}: a notch is a step, and keys follow the layout as it is switched`, async (t) => {
    const browser = await openEngine(t, name);
    const { address } = await serveGame(t);
    const game = await browser.open(`${address}&map=ford&view=2d`, "battle");
    const useLayout = (layout) => browser.xdotool("exec", "--sync", "setxkbmap", layout);
    const press = (...keys) => game.gesture(() => browser.xdotool("key", ...keys));
    const rest = () => game.until("a still picture", (it) => it.is_still);

    await game.point([410, 280]);
    for (const [button, notches, steps] of [[4, 1, 1], [4, 3, 3], [5, 2, -2]]) {
      const { distance } = await rest();
      browser.xdotool("click", "--repeat", notches, "--delay", 30, button);
      const stepsTo = (it) => Math.log(it.distance / distance) / Math.log(ZOOM_PER_STEP);
      await game.until(`${steps} steps of zoom`, (it) => it.is_still && Math.abs(stepsTo(it) - steps) < 0.1);
    }

    useLayout("fr");
    assert.ok((await press(SEMICOLON)).notices.includes("Sound is off"), "M is beside L");
    const before = await rest();
    await press(W);
    const after = await rest();
    assert.ok(Math.abs(after.distance / before.distance - 1) < 0.01, "Z, in the place of W, does not zoom");
    assert.notDeepEqual(after.faces, before.faces, "it pans");

    useLayout("de");
    const { look } = await press(`${ALT_GR}+${V}`, Y);
    assert.equal(look, "Map(Hexagons)");
    assert.ok((await press("Caps_Lock", M, "Caps_Lock")).notices.includes("Sound is on"));

    useLayout("ru");
    assert.equal((await press(V)).look, "Diorama");
  });
}
