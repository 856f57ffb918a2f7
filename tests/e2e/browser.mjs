// Serves the web build from a sub-path on this machine, and opens it in headless Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

import { Game } from "./game.mjs";

export const FOLDER = process.env.NINEFOLD_WEB ?? "dist";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLAGS = ["use-angle=swiftshader", "enable-unsafe-swiftshader", "disable-background-networking", "disable-component-update", "disable-sync", "disable-quic"];

/** @type {(page: import("playwright-core").Page, options: import("playwright-core").BrowserContextOptions) => Game} */
function gameIn(page, options) {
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

export async function openBrowser() {
  const server = createServer(async (request, response) => {
    const [, name] = /^\/games\/ninefold\/([\w.]*)(\?|$)/.exec(request.url) ?? [];
    const file = name === undefined ? "missing" : name || "index.html";
    const body = await readFile(join(FOLDER, file)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  const browser = await chromium.launch({ executablePath, args: FLAGS.map((flag) => `--${flag}`) });
  return {
    /** `prepare` may set the page up before it loads. The rest are Playwright's page options. */
    async open(query, { prepare, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
      const address = `http://127.0.0.1:${server.address().port}/games/ninefold/?probe`;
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
      server.close();
    },
  };
}
