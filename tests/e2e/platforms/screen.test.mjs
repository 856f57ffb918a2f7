// Full screen and pixel density, in Chromium. Safari's missing and prefixed functions are imitated.
/* global document, Document, Element */
import assert from "node:assert/strict";
import test, { after } from "node:test";

import { openBrowser } from "../browser.mjs";
import { Game } from "../game.mjs";

const browser = await openBrowser();
after(browser.close);
const viewport = { width: 400, height: 560 };

async function openTitle(t, options) {
  const opened = await browser.open("", { viewport, ...options });
  t.after(() => opened.page.close());
  await opened.game.until("the title", (it) => it.is_still);
  return opened;
}

const untilFullScreen = (game, isOn) => game.until(`full screen: ${isOn}`, (it) => it.window.is_full_screen === isOn && it.is_still);

function imitateIPhone() {
  delete Element.prototype.requestFullscreen;
  delete Element.prototype.webkitRequestFullscreen;
}

function imitateIPad() {
  delete Element.prototype.requestFullscreen;
  for (const name of ["exitFullscreen", "fullscreenEnabled", "fullscreenElement"]) delete Document.prototype[name];
}

test("full screen is read back after leaving it, and after a reload", async (t) => {
  const { page, game, errors } = await openTitle(t);
  for (const label of ["Settings", "Full screen"]) await game.press(label);
  await untilFullScreen(game, true);
  assert.equal(await page.evaluate(() => document.fullscreenElement.tagName), "HTML");
  await page.evaluate(() => document.exitFullscreen());
  await untilFullScreen(game, false);
  await game.press("Full screen");
  await untilFullScreen(game, true);
  await page.reload();
  await untilFullScreen(game, false);
  for (const label of ["Settings", "Full screen"]) await game.press(label);
  await untilFullScreen(game, true);
  assert.deepEqual(errors, []);
});

test("an iPad goes to full screen and back by the prefixed names", async (t) => {
  const { game, errors } = await openTitle(t, { hasTouch: true, prepare: (page) => page.addInitScript(imitateIPad) });
  await game.press("Settings");
  for (const isOn of [true, false]) {
    await game.press("Full screen");
    await untilFullScreen(game, isOn);
  }
  assert.deepEqual(errors, []);
});

test("an iPhone is told that it has no full screen, and plays on", async (t) => {
  const { game, errors } = await openTitle(t, { hasTouch: true, prepare: (page) => page.addInitScript(imitateIPhone) });
  for (const label of ["Settings", "Full screen"]) await game.press(label);
  assert.match(String(game.state.notices), /no full screen/);
  await game.press("Done");
  assert.deepEqual([game.state.screen, errors], ["title", []]);
});

test("a frame that forbids full screen is named as the cause", async (t) => {
  const { page, address, errors } = await openTitle(t);
  const around = new URL("/around", address).href;
  const body = `<iframe src="${address}" allow="fullscreen 'none'" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  await page.route(around, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(around);
  const game = new Game({
    probe: async () => JSON.parse((await page.frames()[1].evaluate(() => globalThis.ninefoldProbe)) ?? "null"),
    click: (pixel) => page.mouse.click(...pixel),
  });
  await game.until("the title", (it) => it.is_still);
  for (const label of ["Settings", "Full screen"]) await game.press(label);
  assert.match(String(game.state.notices), /page around the game/);
  assert.deepEqual(errors, []);
});

test("the interface follows a change of monitor and a zoom, under mouse and finger", async (t) => {
  const { page, game, errors } = await openTitle(t, { hasTouch: true, viewport: null });
  const tools = await page.context().newCDPSession(page);
  const press = async (label, device, density) => {
    await game.look();
    await game.gesture(() => device(...game.state.buttons[label].map((pixels) => pixels / density)));
  };
  // Unlike a real change of density, an emulated one reaches media queries only with the next change of media.
  const announce = () => tools.send("Emulation.setEmulatedMedia", { media: "screen" });
  const move = () => page.mouse.move(5, 5);
  // Another monitor keeps the page's size; a zoom keeps its pixels.
  for (const [width, height, density, then] of [[400, 560, 1], [400, 560, 1.5, announce], [600, 840, 1], [600, 840, 1.25, move]]) {
    await tools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: density, mobile: false });
    await then?.();
    const expected = String([width * density, height * density, density]);
    await game.until(expected, (it) => String([...it.window.size, it.window.scale]) === expected && it.is_still);
    await press("Settings", (x, y) => page.mouse.click(x, y), density);
    assert.equal(game.state.screen, "settings");
    await press("Done", (x, y) => page.touchscreen.tap(x, y), density);
    assert.equal(game.state.screen, "title");
  }
  assert.deepEqual(errors, []);
});
