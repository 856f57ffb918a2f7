// Times the real game in a 1280×800 window under Xvfb, with real input.
// Usage: cargo build --release && node scripts/bench-frames.mjs [--battles]   (Linux; needs Xvfb and xdotool)
// --battles adds memory over a hundred battles, which takes some minutes.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY, openDesktop } from "../tests/e2e/desktop.mjs";

/** @typedef {{ at: number, own: number, chunks: number }} Frame */

const desktop = await openDesktop();
const log = join(desktop.folder, "frames.txt");
/** @type {(name: string, value: string) => void} */
const report = (name, value) => console.log(`${name.padEnd(44)} ${value}`);
/** @type {(numbers: number[], share: number) => number} */
const quantile = (numbers, share) => numbers.sort((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];

/** @returns {Frame[]} Times are in milliseconds. */
function frames(since = 0) {
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : [];
  const all = lines.map((line) => line.split(" ").map(Number)).map(([at, own, chunks]) => ({ at: at * 1000, own: own * 1000, chunks }));
  return all.filter((frame) => frame.at >= since);
}

/** @param {string[]} words */
async function start(...words) {
  rmSync(log, { force: true });
  const began = Date.now();
  const { pid } = await desktop.startPlain({ NINEFOLD_FRAMES: log }, ...words);
  while (frames().length < 2) await sleep(10);
  desktop.xdotool("mousemove", 640, 4);
  await sleep(1000);
  return {
    // The second frame begins when the first is on the screen.
    firstFrame: `${(frames()[1].at - began).toFixed(0)} ms`,
    memory: () => `${(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024).toFixed(0)} MiB`,
    ticks: () => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).reduce((sum, it) => sum + Number(it), 0),
  };
}

/** Holds two keys in turn, and reports the frames once the game has picked its quality. @type {(name: string, keys: string[]) => Promise<void>} */
async function hold(name, keys) {
  let since = 0;
  for (let leg = 0; leg < 10; leg++) {
    if (leg === 4) since = Date.now();
    desktop.xdotool("keydown", keys[leg % 2]);
    await sleep(700);
    desktop.xdotool("keyup", keys[leg % 2]);
  }
  const timed = frames(since);
  const mean = (timed[timed.length - 1].at - timed[0].at) / (timed.length - 1);
  report(name, `${(1000 / mean).toFixed(0)} frames a second (${mean.toFixed(1)} ms); own work ${quantile(timed.map((it) => it.own), 0.5).toFixed(2)} ms`);
}

/** A generated 256×256 map, with its squads made up to 200 units. @returns {string} */
function hugeMap() {
  const path = join(desktop.folder, "huge.ron");
  execFileSync(BINARY, ["generate", "--seed", "0", "--size", "256x256", "-o", path]);
  const text = readFileSync(path, "utf8");
  const rows = [...text.matchAll(/"([^"]+)", \/\/ y=(\d+)/g)].slice(0, 256);
  // Well away from the rim, so that the board fills the window.
  const isInland = (/** @type {number} */ line) => line % 8 === 0 && line > 30 && line < 226;
  const open = rows.flatMap(([, row, y]) => row.split(" ").flatMap((symbol, x) => (symbol === "." && isInland(x) && isInland(Number(y)) ? [`(${x}, ${y})`] : [])));
  const free = open.filter((place) => !text.includes(`at: ${place}`));
  writeFileSync(path, text.replaceAll("units: [", () => `units: [${free.splice(0, 92).map((at) => `(class: Guard, at: ${at}),`).join("")}`));
  return path;
}

try {
  const menu = await start();
  report("First frame, the title", menu.firstFrame);
  await sleep(7000);
  const before = menu.ticks();
  await sleep(3000);
  report("Idle on the title, share of a core", `${((menu.ticks() - before) / 3).toFixed(1)}%`);

  const ford = await start("play", "ford", "--seed", "1", "--view", "3d");
  report("First frame, The Ford", ford.firstFrame);
  await hold("The Ford in 3D, turning", ["q", "q"]);
  report("Resident", ford.memory());
  await sleep(3000);
  const ticks = ford.ticks();
  await sleep(3000);
  report("Idle in a battle, share of a core", `${((ford.ticks() - ticks) / 3).toFixed(1)}%`);
  await start("play", "ford", "--seed", "1", "--view", "2d");
  await hold("The Ford in 2D, panning", ["a", "d"]);

  await start("play", "cloister", "--seed", "1", "--players", "hard,hard", "--view", "3d");
  const since = Date.now();
  await sleep(8000);
  const own = frames(since).map((frame) => frame.own);
  report("Own work while the computer plays", `median ${quantile(own, 0.5).toFixed(2)} ms, longest ${quantile(own, 1).toFixed(1)} ms`);

  const path = hugeMap();
  const huge = await start("play", path, "--seed", "1", "--view", "3d");
  report("First frame, 256×256 with 200 units", huge.firstFrame);
  await hold("256×256 in 3D, turning", ["q", "q"]);
  report("Resident", huge.memory());

  await start("edit", path);
  desktop.xdotool("key", "3");
  await sleep(4000);
  const built = frames().at(-1)?.chunks ?? 0;
  desktop.xdotool("mousemove", 795, 370, "click", 1);
  await sleep(1500);
  report("Chunks rebuilt by one edit of it", String((frames().at(-1)?.chunks ?? 0) - built));

  if (process.argv.includes("--battles")) {
    const game = await start("play", "ford", "--players", "easy,easy", "--view", "3d");
    const replays = join(desktop.data, "replays");
    for (const count of [10, 50, 100]) {
      // Enter skips the animation, and then asks for a rematch.
      while (!existsSync(replays) || readdirSync(replays).length < count) await sleep(40).then(() => desktop.xdotool("key", "Return"));
      report(`Resident after ${count} battles`, game.memory());
    }
  }
} finally {
  await desktop.close();
}
