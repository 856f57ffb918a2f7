import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY } from "../desktop.mjs";
import { eventually, openManaged } from "./window_managers.mjs";

const FORD = ["play", "ford", "--seed", "1", "--view", "3d"];

const untilSized = (game, size) => game.until(`a window of ${size}`, (it) => String(it.window.size) === String(size) && it.is_still);
const untilFullScreen = (game, isOn) => game.until(`full screen: ${isOn}`, (it) => it.window.is_full_screen === isOn && it.is_still);
const isStoredAsFullScreen = (desktop) => /fullscreen: true/.test(readFileSync(join(desktop.data, "settings", "settings.ron"), "utf8"));

for (const manager of ["openbox", "weston"]) {
  test(`under ${manager}, a drag goes out of the window and back, and ends wherever it is let go`, async (t) => {
    const desktop = await openManaged(t, manager);
    const { game } = await desktop.start(...FORD);
    await game.until("the battle", (it) => it.is_settled);
    const [left, , width] = desktop.outline();
    const outside = left > 100 ? [-60, 400] : [width + 60, 400];
    await game.point([640, 400]);
    await game.look();
    desktop.xdotool("mousedown", 1);
    for (const pixel of [[600, 400], outside, [500, 400], [400, 400], outside]) {
      const { heading } = game.state;
      await game.point(pixel);
      assert.ok(game.state.window.is_dragging, `at ${pixel}`);
      await game.until(`the camera follow to ${pixel}`, (it) => it.heading !== heading);
    }
    desktop.xdotool("mouseup", 1);
    const { heading } = await game.until("the drag end", (it) => !it.window.is_dragging && it.is_still);
    await game.point([640, 400]);
    assert.deepEqual([game.state.heading, game.state.gestures], [heading, 0]);

    const archer = game.own.find((unit) => unit.class === "Archer");
    await game.select(archer.id);
    assert.equal(game.state.selected, archer.id);
    await game.key("v");
    assert.equal(game.state.look, "Map(Hexagons)");
  });

  test(`under ${manager}, full screen comes and goes, is kept, and gives the window back as it was`, async (t) => {
    const desktop = await openManaged(t, manager);
    let { game } = await desktop.start();
    for (const label of ["Settings", "Full screen"]) await game.press(label);
    await untilFullScreen(game, true);
    await untilSized(game, [1600, 1000]);
    assert.ok(isStoredAsFullScreen(desktop));

    ({ game } = await desktop.start());
    await untilFullScreen(game, true);
    await untilSized(game, [1600, 1000]);
    for (const label of ["Settings", "Full screen"]) await game.press(label);
    await untilFullScreen(game, false);
    await untilSized(game, [1280, 800]);
    assert.ok(!isStoredAsFullScreen(desktop));
  });
}

test("the game follows whatever the window manager does to its window", async (t) => {
  const desktop = await openManaged(t, "openbox");
  const { game, running } = await desktop.start();
  const wmctrl = (...words) => desktop.run("wmctrl", "-r", "Ninefold", ...words);
  // The second of two resizes may arrive just as the game goes back to sleep.
  for (let width = 709; width >= 700; width--) {
    for (const height of [650, 600]) wmctrl("-e", `0,200,150,${width},${height}`);
    await untilSized(game, [width, 600]);
  }
  await game.press("Settings");

  wmctrl("-b", "add,maximized_vert,maximized_horz");
  await game.until("a maximised window", (it) => it.window.size[0] === 1600 && it.is_still);
  assert.equal(game.state.window.is_full_screen, false);
  wmctrl("-b", "remove,maximized_vert,maximized_horz");
  await untilSized(game, [700, 600]);

  wmctrl("-b", "add,fullscreen");
  await untilFullScreen(game, true);
  await untilSized(game, [1600, 1000]);
  assert.ok(isStoredAsFullScreen(desktop));
  await game.press("Full screen");
  await untilSized(game, [700, 600]);

  // Minimising takes the focus, and with it a drag.
  await game.point([20, 20]);
  desktop.xdotool("mousedown", 1);
  await game.point([60, 20]);
  assert.ok(game.state.window.is_dragging);
  desktop.xdotool("getactivewindow", "windowminimize", "--sync");
  await game.until("the drag end", (it) => !it.window.is_dragging);
  desktop.xdotool("mouseup", 1);
  desktop.run("wmctrl", "-a", "Ninefold");
  await eventually("the window again", () => desktop.run("xwininfo", "-name", "Ninefold").includes("IsViewable"));
  await desktop.untilPlaced(game);
  await game.press("Done");
  assert.equal(game.state.screen, "title");

  const exit = once(running, "exit");
  desktop.run("wmctrl", "-c", "Ninefold");
  assert.deepEqual(await exit, [0, null]);
});

test("a pointer that moves outside the window draws no frames", async (t) => {
  const desktop = await openManaged(t, "openbox");
  const { game } = await desktop.start();
  await game.point([60, 400]);
  desktop.xdotool("mousemove", 5, 5);
  const { frame } = (await game.until("a still window", (it) => it.is_still)).window;
  for (let move = 0; move < 60; move++) {
    desktop.xdotool("mousemove_relative", 0, 3);
    await sleep(30);
  }
  await game.point([70, 400]);
  // Leaving and coming back draw a few.
  assert.ok(game.state.window.frame - frame < 15, `${game.state.window.frame - frame} frames`);
});

for (const [dpi, screen, size, scale] of [
  [96, [1600, 1000], [1280, 800], 1],
  [192, [3000, 1800], [2560, 1600], 2],
  [192, [1920, 1200], [1728, 1080], 2],
  [96, [1024, 600], [922, 540], 1],
]) {
  test(`at ${dpi} dpi on a screen of ${screen.join("×")}, the window is ${size.join("×")} and wholly in view`, async (t) => {
    const desktop = await openManaged(t, "openbox", { screen, dpi });
    const { game } = await desktop.start();
    const [left, top, width, height] = desktop.outline();
    assert.deepEqual([[width, height], game.state.window.scale], [size, scale]);
    assert.ok(left >= 0 && top > 0 && left + width <= screen[0] && top + height <= screen[1], `at ${left}, ${top}`);
    await game.press("Settings");
    assert.equal(game.state.screen, "settings");
  });
}

test("under Wayland without XWayland, the refusal says what is needed", () => {
  const { status, stderr } = spawnSync(BINARY, { env: { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: "ninefold-none" } });
  assert.equal(status, 1);
  assert.match(String(stderr), /cannot open a window.*needs XWayland/);
});
