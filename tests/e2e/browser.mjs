// Serves the web build from a sub-path on this machine, and opens it in headless Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

import { Game, PATIENCE_MS } from "./game.mjs";

export const FOLDER = process.env.NINEFOLD_WEB ?? "dist";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png", ".json": "application/json" };
const FLAGS = ["use-angle=swiftshader", "enable-unsafe-swiftshader", "disable-background-networking", "disable-component-update", "disable-sync", "disable-quic"];

/** @type {(page: import("playwright-core").Page, options: import("playwright-core").BrowserContextOptions) => Game} */
export function gameIn(page, options = {}) {
  const css = (pixel) => pixel.map((n) => n / (options.deviceScaleFactor ?? 1));
  return new Game({
    probe: async () => JSON.parse((await page.evaluate(() => globalThis.ninefoldProbe)) ?? "null"),
    move: (pixel) => page.mouse.move(...css(pixel)),
    click: (pixel) => (options.hasTouch ? page.touchscreen.tap(...css(pixel)) : page.mouse.click(...css(pixel))),
    key: (name) => page.keyboard.press(name),
    async drag(from, to) {
      await page.mouse.move(...css(from));
      await page.mouse.down();
      await page.mouse.move(...css(to), { steps: 4 });
      await page.mouse.up();
    },
  });
}

/** The built file whose name ends so. */
export const builtFile = (ending, folder = FOLDER) => join(folder, readdirSync(folder).find((name) => name.endsWith(ending)));

/**
 * A static host. A test may change `folders`, which says what is at each path, and `intercept`, which
 * is given a file's name, its contents and the response, and returns true if it has answered.
 */
export async function openHost(folders = { "/games/ninefold/": FOLDER }) {
  const server = createServer(async (request, response) => {
    const [, path, name] = /^([^?]*\/)([\w.]*)(\?|$)/.exec(request.url) ?? [];
    const file = name || "index.html";
    const body = path in folders ? await readFile(join(folders[path], file)).catch(() => null) : null;
    response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
    if (!(await host.intercept?.(file, body, response))) response.writeHead(body ? 200 : 404).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => void server.close().closeAllConnections();
  const host = { origin: `http://127.0.0.1:${server.address().port}`, folders, intercept: undefined, close };
  return host;
}

export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  return { executablePath, args: FLAGS.map((flag) => `--${flag}`) };
}

export async function openBrowser() {
  const usualHost = await openHost();
  const browser = await chromium.launch(chromiumOptions());
  return {
    /** `prepare` may set the page up before it loads, and `host` may be a test's own. The rest are Playwright's page options. */
    async open(query, { prepare, host = usualHost, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const address = `${host.origin}/games/ninefold/?probe`;
      const [page, errors] = [await context.newPage(), []];
      page.on("close", () => context.close().catch(() => {}));
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await prepare?.(page);
      await page.goto(`${address}&${query}`);
      /** Another tab, which shares this one's storage. */
      const openTab = async () => {
        const tab = await context.newPage();
        await tab.goto(address);
        return gameIn(tab, options);
      };
      return { page, game: gameIn(page, options), errors, address, openTab };
    },
    async close() {
      await browser.close();
      usualHost.close();
    },
  };
}
