// A browser in a window under Xvfb. WebDriver opens pages and reads them; the mouse and the keys are X's own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Game } from "../../game.mjs";
import { ENGINES } from "./launch.mjs";
import { serve } from "./sites.mjs";
import { eventually, openSession } from "./webdriver.mjs";

export const ENGINE_NAMES = process.env.ENGINES?.split(",") ?? Object.keys(ENGINES);
/** Every engine gets the same room, so that the same pixel is the same face. */
const VIEWPORT = [820, 560];

const screenshot = (path, env) => execFileSync("import", ["-window", "root", path], { env });

/** How much of a screenshot's middle is green, as a board is, and as no panel or backdrop is. */
function greenShare(path) {
  const bytes = execFileSync("convert", [path, "-crop", "400x200+300+220", "-depth", "8", "rgb:-"]);
  const greens = bytes.filter((green, at) => at % 3 === 1 && green > bytes[at - 1] && green > bytes[at + 1] + 25);
  return greens.length / (bytes.length / 3);
}

const downloadsIn = (home) => join(home, "Downloads");

function makeHome() {
  const home = mkdtempSync(join(tmpdir(), "ninefold-"));
  for (const folder of [downloadsIn(home), join(home, ".config")]) mkdirSync(folder);
  writeFileSync(join(home, ".config/user-dirs.dirs"), 'XDG_DOWNLOAD_DIR="$HOME/Downloads"\n');
  return home;
}

/** Starts X, a window manager, the driver and the browser, all of which end with the test. */
async function launch(t, name, folder) {
  const children = [];
  /** Each leads a group of its own, so that what it starts ends with it. */
  const start = (command, words, options) => {
    children.unshift(spawn(command, words, { detached: true, stdio: "ignore", ...options }));
    return children[0];
  };
  const stopAll = () => children.splice(0).forEach((child) => child.exitCode === null && child.pid && process.kill(-child.pid));
  // Whatever a browser asks of the internet goes to this proxy, and no further.
  const deadEnd = await serve((_, response) => response.writeHead(403).end());
  let session;
  const interrupt = () => {
    stopAll();
    process.exit(1);
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, interrupt);
  t.after(async () => {
    if (session && process.env.SCREENSHOTS) screenshot(join(process.env.SCREENSHOTS, `${t.name.replace(/\W+/g, "-")}.png`), env);
    await session?.delete("").catch(() => {});
    stopAll();
    for (const signal of ["SIGINT", "SIGTERM"]) process.off(signal, interrupt);
    deadEnd.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });

  const screen = start("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1024x860x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: folder, TMPDIR: folder, DISPLAY: `:${String(display).trim()}`, DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" };
  start("openbox", [], { env });
  await eventually("the window manager", () => String(execFileSync("xprop", ["-root", "_NET_SUPPORTING_WM_CHECK"], { env })).includes("window id"));

  const spare = await serve(() => {});
  spare.stop();
  start(ENGINES[name].driver(), [`--port=${spare.port}`], { env });
  const proxyAddress = `127.0.0.1:${deadEnd.port}`;
  const proxy = { proxyType: "manual", httpProxy: proxyAddress, sslProxy: proxyAddress, noProxy: ["localhost", "127.0.0.1"] };
  session = await openSession(spare.port, { ...ENGINES[name].capabilities(downloadsIn(folder)), proxy, unhandledPromptBehavior: "ignore" });
  t.diagnostic(`${name} ${session.version}`);
  return { session, env };
}

async function fitWindow(session) {
  await session.post("/url", { url: "data:text/html,<title>Fitting</title>" });
  const measure = () => session.run(() => [innerWidth, innerHeight]);
  await eventually("the window take its size", async () => {
    const [rect, inner] = [await session.get("/window/rect"), await measure()];
    if (String(inner) === String(VIEWPORT)) return true;
    await session.post("/window/rect", { x: 0, y: 0, width: rect.width + VIEWPORT[0] - inner[0], height: rect.height + VIEWPORT[1] - inner[1] });
    await eventually("the page follow its window", async () => String(await measure()) !== String(inner));
  });
}

export async function openEngine(t, name) {
  const folder = makeHome();
  const { session, env } = await launch(t, name, folder);
  await fitWindow(session);
  const xdotool = (...words) => String(execFileSync("xdotool", words.map(String), { env, stdio: "pipe" }));

  /** Where the current page or frame is on the screen, as a move of the mouse tells it. */
  async function findOrigin() {
    await session.run(() => {
      delete document.documentElement.dataset.origin;
      addEventListener("mousemove", (it) => (document.documentElement.dataset.origin = [it.screenX - it.clientX, it.screenY - it.clientY]), { once: true });
    });
    let wiggle = 0;
    const origin = await eventually("the mouse over the page", () => {
      xdotool("mousemove", 400 + (wiggle++ % 2), 400);
      return session.run(() => document.documentElement.dataset.origin);
    });
    return origin.split(",").map(Number);
  }

  /** The game in the current page or frame, once it shows `screen`. */
  async function findGame(screen) {
    let origin;
    const onScreen = (pixel) => pixel.map((n, axis) => Math.round(n + origin[axis]));
    const game = new Game({
      async probe() {
        const [description, errors] = await session.run(() => {
          const note = (...words) => void window.pageErrors.push(words.join(" "));
          if (!window.pageErrors) {
            window.pageErrors = [];
            addEventListener("error", (it) => note(it.message, it.error?.stack));
            console.error = note;
          }
          return [window.ninefoldProbe ?? "null", window.pageErrors];
        });
        if (errors.length) throw new Error(`the page reports: ${errors.join("\n")}`);
        return JSON.parse(description);
      },
      move: (pixel) => xdotool("mousemove", ...onScreen(pixel)),
      click: (pixel) => xdotool("mousemove", ...onScreen(pixel), "click", 1),
      drag: (from, to) => xdotool("mousemove", ...onScreen(from), "mousedown", 1, "mousemove", ...onScreen(to), "mouseup", 1),
      key: (key) => xdotool("key", key),
    });
    await game.until(`the ${screen} screen`, (it) => it.screen === screen);
    origin = await findOrigin();
    await game.settle();
    return Object.assign(game, { tab: await session.get("/window") });
  }

  /** Presses a button that asks for a file, and chooses one. */
  async function chooseFile(game, label, path) {
    if (ENGINES[name].hasFileDialog) {
      const activeWindow = () => String(execFileSync("xprop", ["-root", "_NET_ACTIVE_WINDOW"], { env }));
      const page = activeWindow();
      await game.look();
      game.driver.click(game.state.buttons[label]);
      await eventually("the file dialog", () => activeWindow() !== page && !activeWindow().endsWith("0x0\n"));
      xdotool("type", path);
      // Enter cancels Chromium's dialog. Open is refused until the path has been looked up.
      return eventually("the file dialog close", () => activeWindow() === page || void xdotool("sleep", 1, "key", "alt+o", "sleep", 1));
    }
    await game.press(label);
    const input = await session.post("/element", { using: "css selector", value: "input[type=file]" });
    await session.post(`/element/${Object.values(input)[0]}/value`, { text: path });
  }

  const tabs = [await session.get("/window")];
  let frontTab = 0;

  async function showTab(handle) {
    await session.post("/window", { handle });
    const steps = tabs.indexOf(handle) - frontTab;
    if (!ENGINES[name].raisesTabs && steps !== 0) xdotool("key", ...Array(Math.abs(steps)).fill(steps > 0 ? "ctrl+Next" : "ctrl+Prior"));
    frontTab += steps;
    await eventually("the tab in front", () => session.run(() => !document.hidden));
  }

  return {
    name,
    session,
    folder,
    xdotool,
    findGame,
    chooseFile,
    async open(address, screen) {
      await session.post("/url", { url: address });
      return findGame(screen);
    },
    async openFramed(address, screen) {
      await session.post("/url", { url: address });
      await session.post("/frame", { id: 0 });
      return findGame(screen);
    },
    /** Opens a tab, and turns to it. */
    async openTab(address, screen) {
      const { handle } = await session.post("/window/new", { type: "tab" });
      tabs.push(handle);
      await showTab(handle);
      await session.post("/url", { url: address });
      return findGame(screen);
    },
    async turnTo(game) {
      await showTab(game.tab);
      return findGame(game.state.screen);
    },
    /** Closes a tab that is not in front. */
    async closeTab(game) {
      await session.post("/window", { handle: game.tab });
      await session.delete("/window");
      const index = tabs.indexOf(game.tab);
      tabs.splice(index, 1);
      if (index < frontTab) frontTab--;
    },
    /** From a frame, asks the site around it how it stands. Turning the driver to the site would move the focus. */
    askSite: () =>
      session.run(() => new Promise((resolve) => {
        addEventListener("message", (answer) => resolve(answer.data), { once: true });
        parent.postMessage("", "*");
      })),
    /** What the game has stored in a folder, by name. */
    stored: (kind) =>
      session.run((prefix) => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(prefix)).map(([key, text]) => [key.slice(prefix.length), text])), `ninefold/${kind}/`),
    /** The one file that has been downloaded, as its name and its text. */
    downloaded: () =>
      eventually("a download", () => {
        const names = readdirSync(downloadsIn(folder)).filter((it) => /\.(ron|txt)$/.test(it));
        const files = names.map((it) => [it, readFileSync(join(downloadsIn(folder), it), "utf8")]);
        return files.find(([, text]) => text);
      }),
    /** The game's description says nothing of what its shaders drew. SCREENSHOTS may name a folder for the pictures. */
    async assertDrawn(game, title) {
      await game.until("a still picture", (it) => it.is_still);
      const path = join(process.env.SCREENSHOTS ?? folder, `${name}-${title}.png`);
      await eventually(`the ${title} picture`, () => {
        screenshot(path, env);
        return greenShare(path) > 0.1;
      });
    },
  };
}
