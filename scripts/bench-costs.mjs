// Times the work that should follow what is done, not the size of the map or of the battle.
// Usage: cargo build --release && node scripts/bench-costs.mjs   (Linux; needs Xvfb and xdotool)
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY, openDesktop } from "../tests/e2e/desktop.mjs";

const desktop = await openDesktop();
const log = join(desktop.folder, "frames.txt");
/** @type {(name: string, value: string) => void} */
const report = (name, value) => console.log(`${name.padEnd(48)} ${value}`);
/** @type {(numbers: number[]) => number} */
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

/** The least of three runs, in milliseconds. @type {(...words: string[]) => number} */
function time(...words) {
  const once = () => {
    const began = performance.now();
    execFileSync(BINARY, words);
    return performance.now() - began;
  };
  return Math.min(once(), once(), once());
}

/** Each frame's own work so far, in milliseconds. @returns {number[]} */
const frames = () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : []).map((line) => 1000 * Number(line.split(" ")[1]));

/** The longest frame that some input brings about. @type {(...input: (string | number)[]) => Promise<number>} */
async function longestAfter(...input) {
  const before = frames().length;
  desktop.xdotool(...input);
  for (let seen = before; seen === before || seen < frames().length; await sleep(350)) seen = frames().length;
  return Math.max(...frames().slice(before));
}

/** @param {string} size */
async function edit(size) {
  const path = join(desktop.folder, `${size}.ron`);
  execFileSync(BINARY, ["generate", "--seed", "1", "--size", size, "--theme", "ruins", "-o", path]);
  report(`check, ${size} (${(statSync(path).size / 1e6).toFixed(1)} MB)`, `${time("check", path).toFixed(0)} ms`);
  rmSync(log, { force: true });
  const drafts = join(desktop.folder, size, "drafts");
  const kept = () => (existsSync(drafts) ? readdirSync(drafts) : []).map((name) => statSync(join(drafts, name)).size).join();
  /** Only input that changed the map is timed. @type {(...input: (string | number)[]) => Promise<number[]>} */
  const change = async (...input) => {
    const [before, longest] = [kept(), await longestAfter(...input)];
    return kept() === before ? [] : [longest];
  };
  await desktop.startPlain({ NINEFOLD_FRAMES: log, NINEFOLD_DATA: join(desktop.folder, size) }, "edit", path);
  while (frames().length < 3) await sleep(50);
  await longestAfter("mousemove", 640, 4);
  const first = [];
  for (const [key, tool] of [["4", "heights"], ["5", "edges"]]) {
    await longestAfter("key", key);
    const [strokes, undos] = [[], []];
    for (let count = 0; count < 8; count++) strokes.push(...await change("mousemove", 520 + 60 * count, 300 + 30 * count, "click", 1));
    for (let count = 1; count < strokes.length; count++) undos.push(...await change("key", "ctrl+z"));
    first.push(strokes[0]);
    report(`A stroke of ${tool}, and an undo`, `${median(strokes).toFixed(1)} and ${median(undos).toFixed(1)} ms`);
  }
  report("The first stroke, which puts the whole map by", `${first[0].toFixed(0)} ms`);
}

/** A field of 256×256, with a front of 100 against 100 for each 200 units. @type {(units: number, rounds: number) => string} */
function fronts(units, rounds) {
  const classes = ["Guard", "Archer", "Scout", "Sapper", "Mage", "Brute", "Healer"];
  const army = (/** @type {number} */ east) =>
    Array.from({ length: units / 2 }, (_, index) => {
      const front = Math.floor(index / 100);
      return `(class: ${classes[index % 7]}, at: (${20 + 45 * (front >> 1) + east}, ${10 + 125 * (front & 1) + (index % 100)}))`;
    });
  const path = join(desktop.folder, `fronts-${units}-${rounds}.ron`);
  const rows = JSON.stringify(Array(256).fill(".".repeat(256)));
  writeFileSync(path, `(version: 1, name: "Fronts", turn_limit: ${rounds}, terrain: ${rows}, sides: [(units: [${army(0)}]), (units: [${army(7)}])])`);
  return path;
}

/** How long the computer takes over a round, and how long the rules alone do. @type {(units: number) => number[]} */
function round(units) {
  const [map, folder] = [fronts(units, 1), join(desktop.folder, `replays-${units}`)];
  const began = performance.now();
  execFileSync(BINARY, ["sim", map, "--games", "1", "--ai", "normal", "--record", folder]);
  return [performance.now() - began, time("replay", join(folder, readdirSync(folder)[0]), "--verify") - time("check", map)];
}

try {
  await edit("180x130");
  await edit("512x512");
  const [few, many] = [round(200), round(2000)];
  for (const [index, name] of ["played by the computer", "by the rules alone"].entries()) {
    report(`A round of 200 and 2,000 units, ${name}`, `${few[index].toFixed(0)} and ${many[index].toFixed(0)} ms: ${(many[index] / few[index]).toFixed(1)} times`);
  }
} finally {
  await desktop.close();
}
