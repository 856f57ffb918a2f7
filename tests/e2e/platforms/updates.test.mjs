// Two releases of the web build, on a host that misbehaves. It needs scripts/build-web to have been run.
/* global caches, document */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import test, { after } from "node:test";

import { builtFile, FOLDER, gameIn, openBrowser, openHost } from "../browser.mjs";

const PATH = "/games/ninefold/";
const scratch = mkdtempSync(join(tmpdir(), "ninefold-"));
const browser = await openBrowser();
after(browser.close);
after(() => rmSync(scratch, { recursive: true }));

const paths = "target=wasm32-unknown-unknown; source scripts/cargo-paths.sh; target_folder; crate_folder miniquad";
const [target, miniquad] = String(execFileSync("bash", ["-c", paths])).trim().split("\n");

/** The next release differs in a script, and in a button of its wasm. It is built over the first, among other people's files. */
const NEXT = join(scratch, "next");
const OTHERS = ["CNAME", "ninefold.notes.packed", "sound.js"];
const pack = (wasm, out) =>
  execFileSync(join(target, "packer/release/examples/packer"), [join(scratch, "web"), join(miniquad, "js/gl.js"), wasm, builtFile(".wasm"), out]);
const wasm = readFileSync(join(target, "wasm32-unknown-unknown/web/ninefold.wasm"), "latin1");
writeFileSync(join(scratch, "next.wasm"), wasm.replaceAll("Map editor", "Map carver"), "latin1");
cpSync("web", join(scratch, "web"), { recursive: true, filter: (path) => basename(path) !== "packer" });
appendFileSync(join(scratch, "web/ninefold.js"), "window.isNextRelease = true;");
cpSync(FOLDER, NEXT, { recursive: true });
for (const name of OTHERS) writeFileSync(join(NEXT, name), "");
pack(join(scratch, "next.wasm"), NEXT);

async function visit(t, query, options = {}) {
  const host = await openHost(options.folders);
  host.intercept = options.intercept;
  const opened = await browser.open(query, { host, viewport: { width: 640, height: 480 }, reducedMotion: "reduce", ...options });
  t.after(() => opened.page.close().then(host.close));
  return { ...opened, host };
}

/** Which release a page runs, given that its script and its wasm agree. */
async function releaseOf(page) {
  await page.waitForFunction(() => globalThis.ninefoldProbe);
  const { buttons } = await gameIn(page).until("the title", (it) => it.screen === "title");
  const isNext = await page.evaluate(() => globalThis.isNextRelease === true);
  assert.deepEqual(["Map editor" in buttons, "Map carver" in buttons], [!isNext, isNext]);
  return isNext ? "next" : "first";
}

const whenKept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Waits for the page's own search for an update, or else begins one, and tells how it ended. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

test("a build leaves nothing of an earlier one, and takes nothing else", () => {
  const [first, next] = [FOLDER, NEXT].map((folder) => basename(builtFile(".packed", folder)));
  assert.notEqual(first, next);
  assert.deepEqual(readdirSync(NEXT).sort(), [...readdirSync(FOLDER).filter((name) => name !== first), next, ...OTHERS].sort());

  const plain = join(scratch, "plain");
  mkdirSync(plain);
  for (const name of ["gl.js", "ninefold.js", "ninefold.wasm", "NOTICES.txt", ...OTHERS]) writeFileSync(join(plain, name), "");
  writeFileSync(join(plain, "index.html"), '<script src="gl.js"></script><script src="ninefold.js"></script>');
  pack(builtFile(".wasm"), plain);
  const names = (folder) => readdirSync(folder).map((name) => name.replace(/\w{16}/, "")).sort();
  assert.deepEqual(names(plain), names(NEXT));
});

test("a release arrives only when whole, and leaves a battle alone", { timeout: 900_000 }, async (t) => {
  const { page, game, host, address } = await visit(t, "map=ford&seed=1&view=2d");
  await game.until("the battle", (it) => it.is_settled);
  await whenKept(page);
  await page.evaluate(() => (document.title = "Never reloaded"));

  host.folders[PATH] = NEXT;
  const only = (ending, answer) => (name, body, response) => name.endsWith(ending) && answer(body, response);
  const mishaps = {
    "the wasm is not there yet": only(".packed", (_, response) => response.writeHead(404).end()),
    "the wasm is half uploaded": only(".packed", (body, response) => response.end(body.subarray(0, 100_000))),
    "the line is cut": only(".packed", (body, response) => (response.write(body.subarray(0, 100_000), () => response.destroy()), true)),
    "the page is still the last": only(".html", (_, response) => response.end(readFileSync(join(FOLDER, "index.html")))),
    "the page is half uploaded": only(".html", (body, response) => response.end(body.subarray(0, 20_000))),
  };
  for (const [mishap, intercept] of Object.entries(mishaps)) {
    host.intercept = intercept;
    assert.equal(await update(page), "redundant", mishap);
  }
  const tab = await page.context().newPage();
  await tab.goto(address);
  assert.equal(await releaseOf(tab), "first");
  await update(tab);

  // A visit is all that it takes.
  const [before] = await cacheNames(page);
  host.intercept = undefined;
  await tab.reload();
  while ((await cacheNames(page)).includes(before)) await page.waitForTimeout(100);
  host.close();
  await tab.goto(address.replace("?", "index.html?"));
  assert.deepEqual([await releaseOf(tab), (await cacheNames(tab)).length], ["next", 1]);
  await tab.close();

  await game.settle();
  await game.endTurn();
  assert.deepEqual([game.state.round, await page.title()], [2, "Never reloaded"]);
  await page.goto(address);
  assert.equal(await releaseOf(page), "next");
  await game.settle();
  await game.press("Continue");
  assert.equal(game.state.round, 2);
});

test("a cached page whose files are gone finds the new release; a missing file is told of, and can be tried again", { timeout: 900_000 }, async (t) => {
  // The page is cached for long, and its wasm not at all.
  const intercept = (name, _, response) => void response.setHeader("cache-control", name === "index.html" ? "max-age=9999" : "no-store");
  const { page, host, address } = await visit(t, "", { intercept, serviceWorkers: "block" });
  assert.equal(await releaseOf(page), "first");
  host.folders[PATH] = NEXT;
  const asked = [];
  host.intercept = (name, body, response) => void (asked.push(name), intercept(name, body, response));
  await page.goto("about:blank");
  await page.goto(`${address}&`, { waitUntil: "commit" });
  assert.equal(await releaseOf(page), "next");
  assert.ok(asked.includes(basename(builtFile(".packed"))), "the stale page did run");

  host.intercept = (name, _, response) => name.endsWith(".packed") && response.writeHead(404).end();
  await page.reload();
  await page.getByText("the server answered 404").waitFor();
  host.intercept = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  assert.equal(await releaseOf(page), "next");
});

test("copies on one origin keep their own files, even one inside another, and mend an emptied cache", { timeout: 900_000 }, async (t) => {
  const { page, host, address } = await visit(t, "", { folders: { [PATH]: FOLDER, [`${PATH}beta/`]: NEXT } });
  const beta = address.replace("?", "beta/?");
  await whenKept(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await page.goto(beta);
  assert.equal(await releaseOf(page), "next");
  const keptPages = () => page.evaluate(async () => (await Promise.all(["index.html", "../index.html"].map((it) => caches.match(it)))).every(Boolean));
  while (!(await keptPages())) await page.waitForTimeout(100);
  await update(page);
  host.close();
  await page.goto(address);
  assert.equal(await releaseOf(page), "first");
  await page.goto(beta);
  assert.equal(await releaseOf(page), "next");
});

test("the kept game gives way when its address serves something else", { timeout: 900_000 }, async (t) => {
  const { page, host } = await visit(t, "");
  await whenKept(page);
  const other = join(scratch, "other");
  mkdirSync(other);
  writeFileSync(join(other, "index.html"), "<title>Another site</title>");
  host.folders[PATH] = other;
  await page.reload();
  while (await page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()))) await page.waitForTimeout(100);
  await page.reload();
  assert.equal(await page.title(), "Another site");
});
