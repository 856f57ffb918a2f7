// Runs the desktop game under a window manager or a Wayland compositor, inside Xvfb.
// Debian: openbox wmctrl weston xwayland x11-utils x11-xserver-utils, beside what the other tests need.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY, openDesktop } from "../desktop.mjs";
import { Game } from "../game.mjs";

/** Gives what `look` finds, once it finds something. */
export async function eventually(what, look) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(50)) {
    const found = look();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

/** Gives the process, and what it changes in the game's environment. */
const MANAGERS = {
  async openbox({ env, folder }) {
    return [spawn("openbox", ["--sm-disable"], { env: { ...env, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder }, stdio: "ignore" }), {}];
  },
  async weston({ env, folder }, [width, height]) {
    const [log, wayland] = [join(folder, "weston.log"), { XDG_RUNTIME_DIR: folder, WAYLAND_DISPLAY: "ninefold" }];
    const flags = ["backend=x11-backend.so", "use-pixman", "xwayland", "no-config", "idle-time=0", "socket=ninefold", `width=${width}`, `height=${height}`, `log=${log}`];
    const weston = spawn("weston", flags.map((flag) => `--${flag}`), { env: { ...env, XDG_RUNTIME_DIR: folder }, stdio: "ignore" });
    const [, DISPLAY] = await eventually("XWayland", () => existsSync(log) && /listening on display (:\d+)/.exec(readFileSync(log, "utf8")));
    return [weston, { ...wayland, DISPLAY }];
  },
};

/** Places given to the game are within its window. Those given to `xdotool` are on the screen. */
export async function openManaged(t, name, { screen = [1600, 1000], dpi } = {}) {
  const desktop = await openDesktop(BINARY, screen);
  const [manager, changes] = await MANAGERS[name](desktop, screen);
  t.after(async () => {
    await desktop.stop();
    if (manager.kill()) await once(manager, "exit");
    await desktop.close();
  });
  const env = { ...desktop.env, ...changes };
  const run = (command, ...words) => String(execFileSync(command, words.map(String), { env }));
  await eventually("the window manager", () => run("xprop", "-root", "_NET_SUPPORTED").includes("FULLSCREEN"));
  // Weston has a pointer of its own, which follows X's by differences. The corners bring the two together.
  desktop.xdotool("mousemove", screen[0] - 1, screen[1] - 1, "mousemove", 0, 0);
  if (dpi) execFileSync("xrdb", ["-nocpp", "-merge"], { env, input: `Xft.dpi: ${dpi}\n` });

  /** The window's left, top, width and height. */
  const outline = () => {
    const facts = run("xwininfo", "-name", "Ninefold");
    return ["Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"].map((it) => Number(new RegExp(`${it}: +(-?\\d+)`).exec(facts)[1]));
  };
  const moveTo = ([x, y]) => {
    const [left, top] = outline();
    return ["mousemove", left + x, top + y];
  };
  const driver = {
    probe: () => (existsSync(env.NINEFOLD_PROBE) ? JSON.parse(readFileSync(env.NINEFOLD_PROBE, "utf8")) : null),
    move: (pixel) => desktop.xdotool(...moveTo(pixel)),
    click: (pixel) => desktop.xdotool(...moveTo(pixel), "click", 1),
    key: (key) => desktop.xdotool("key", key),
  };
  /** The game may be ready before the manager has placed its window, or has finished zooming it open. */
  const untilPlaced = async (game) => {
    let tries = 0;
    await game.until("a window that has its place", ({ pointer }) => {
      if (pointer?.every((n, i) => Math.abs(n - [300, 4][i]) < 2)) return true;
      driver.move([300 + (tries++ % 2), 4]);
    });
  };
  return {
    ...desktop,
    outline,
    untilPlaced,
    run,
    /** Gives the game and its process. */
    async start(...words) {
      await desktop.stop();
      rmSync(env.NINEFOLD_PROBE, { force: true });
      const running = await desktop.startPlain({ ...changes, NINEFOLD_PROBE: env.NINEFOLD_PROBE }, ...words);
      const game = new Game(driver);
      await untilPlaced(game);
      await game.until("a still window", (it) => it.is_still);
      return { game, running };
    },
  };
}
