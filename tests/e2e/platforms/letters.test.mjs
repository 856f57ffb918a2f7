// Text in other scripts, drawn with real fonts. Needs Debian's fonts-noto-cjk and fonts-noto-core.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { deflateSync } from "node:zlib";

import { openBrowser } from "../browser.mjs";
import { BINARY, openDesktop } from "../desktop.mjs";

const SAMPLE = join(import.meta.dirname, "many-scripts.ron");
/** Where a line of speech is, from the middle of its Next button. */
const LINE = { left: -450, top: -78, width: 505, height: 44 };

/** How many separate stretches some whole numbers make. */
const stretches = (numbers) => [...new Set(numbers)].filter((n, _, all) => !all.includes(n - 1)).length;
const [xs, ys] = [(ink) => ink.map((it) => it.x), (ink) => ink.map((it) => it.y)];
const hasStrokes = (count) => (ink) => assert.equal(stretches(ys(ink)), count);

/** Each line, and what its ink must be like. A row of boxes is like none of them. */
const LINES = {
  "三三三": hasStrokes(3),
  "ニニニ": hasStrokes(2),
  "으으으": hasStrokes(2),
  // The same, as macOS stores it.
  "\u110b\u1173\u110b\u1173": hasStrokes(2),
  "ליייי": (ink) => {
    const [left, right] = [Math.min(...xs(ink)), Math.max(...xs(ink))];
    assert.ok(ink[0].x > (left + right) / 2, "the tall first letter is on the right");
    assert.ok(left > LINE.width / 2, "the line starts from the right");
  },
  "سسسس": (ink) => assert.equal(stretches(xs(ink)), 1, "the letters are joined"),
};

const MAP = readFileSync(SAMPLE, "utf8").replace(
  /triggers:.*/s,
  `triggers: [(when: Round(1), then: [${Object.keys(LINES).map((it) => `Say(text: "${it}")`)}])])`,
);

/** The bright pixels of the line, from the top down. */
function inkOf(png, [x, y]) {
  const { left, top, width, height } = LINE;
  const grey = execFileSync("convert", ["png:-", "-crop", `${width}x${height}+${x + left}+${y + top}`, "-depth", "8", "gray:-"], { input: png });
  return [...grey.keys()].filter((at) => grey[at] > 110).map((at) => ({ x: at % width, y: Math.floor(at / width) }));
}

async function readEachLine(t, game, screenshot) {
  for (const [text, check] of Object.entries(LINES)) {
    await game.until(text, (it) => it.speech?.text === text && it.is_quiet && it.buttons.Next);
    // A later frame shows that the one with the line has reached the screen.
    for (const x of [600, 620]) await game.point([x, 4]);
    const ink = inkOf(await screenshot(), game.state.buttons.Next);
    await t.test(text, () => check(ink));
    await game.look();
    await game.driver.click(game.state.buttons.Next);
  }
}

test("the desktop draws with the system's fonts", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  const [map, picture] = ["map.ron", "screen.png"].map((name) => join(desktop.folder, name));
  writeFileSync(map, MAP);
  const game = await desktop.start("play", map, "--view", "2d");
  await readEachLine(t, game, () => desktop.screenshot(picture).then(() => readFileSync(picture)));
});

test("a browser draws with its own", async (t) => {
  const browser = await openBrowser();
  t.after(browser.close);
  const { page, game, errors } = await browser.open(`view=2d#play=1.${deflateSync(MAP).toString("base64url")}`);
  await readEachLine(t, game, () => page.screenshot());
  assert.deepEqual(errors, []);
});

test("check warns of a script only on a computer that has no font for it", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [map, noFonts] = ["map.ron", "fonts.conf"].map((name) => join(folder, name));
  writeFileSync(map, MAP);
  writeFileSync(noFonts, `<fontconfig><dir>${folder}</dir></fontconfig>`);
  const warnings = (more) => JSON.parse(execFileSync(BINARY, ["check", "--json", map], { env: { ...process.env, ...more } })).warnings;
  assert.deepEqual(warnings({}), []);
  assert.match(warnings({ FONTCONFIG_FILE: noFonts })[0].text, /map\.ron:3:12: warning: no font on this computer can draw `渡` \(U\+6E21\)/);
});
