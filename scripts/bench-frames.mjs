// Times the real game in a 1280×800 window under Xvfb, with real input, beside an older build.
// Usage: node scripts/bench-frames.mjs [BINARY [OLDER_BINARY]] [--large] [--battles]   (Linux; needs Xvfb and xdotool)
// --large adds a huge map and the computer's play. --battles adds memory over a hundred battles, which takes some minutes.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY, openDesktop } from "../tests/e2e/desktop.mjs";
import { distance } from "../tests/e2e/game.mjs";

/** @typedef {Awaited<ReturnType<typeof openDesktop>>} Desktop */
/** @typedef {{ frames: number, milliseconds: number, processor: number }} Spell */

const [ours = BINARY, older] = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const ford = (/** @type {string} */ view) => ["play", "ford", "--seed", "1", "--view", view];
/** A walk of so many steps lasts longer than the time that is measured of it. */
const [LEAST_STEPS, WALK_MS] = [3, 420];

/** @type {(name: string, ...values: string[]) => void} */
const report = (name, ...values) => console.log(name.padEnd(52) + values.map((it) => it.padStart(10)).join(""));
/** @type {(numbers: number[], share: number) => number} */
const quantile = (numbers, share) => numbers.sort((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];

/** Starts the game afresh, and gives its gauges. Times are in milliseconds. @param {Desktop} desktop @param {string[]} words */
async function start(desktop, ...words) {
  const log = join(desktop.folder, "frames.txt");
  await desktop.stop();
  for (const path of [log, desktop.data]) rmSync(path, { force: true, recursive: true });
  desktop.xdotool("mousemove", 640, 4);
  const frames = (since = 0) => {
    const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : [];
    // The first release does not say whether a frame showed anything new, so all of its frames count.
    const all = lines.map((line) => line.split(" ").map(Number)).map(([at, own, chunks, isNew = 1]) => ({ at: at * 1000, own: own * 1000, chunks, isNew }));
    return all.filter((frame) => frame.at >= since);
  };
  const began = Date.now();
  const game = await desktop.startPlain({ NINEFOLD_FRAMES: log }, ...words);
  for (; frames().length < 2; await sleep(20)) if (game.exitCode !== null) throw new Error("the game did not start");
  const ofThread = (/** @type {string} */ id) => parseInt(readFileSync(`/proc/${game.pid}/task/${id}/schedstat`, "utf8")) / 1e6;
  const processor = () => readdirSync(`/proc/${game.pid}/task`).reduce((sum, id) => sum + ofThread(id), 0);
  return {
    frames,
    // The second frame begins when the first is on the screen.
    firstFrame: frames()[1].at - began,
    memory: () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${game.pid}/status`, "utf8"))?.[1]) / 1024,
    /** Waits until nothing is being drawn, or for `most`. */
    async rest(most = 15_000) {
      for (const end = Date.now() + most; Date.now() < end; ) {
        const [since, used] = [Date.now(), processor()];
        await sleep(400);
        if (frames(since).length === 0 && processor() - used < 12) return;
      }
    },
    /** @param {() => Promise<unknown>} act @returns {Promise<Spell>} */
    async time(act) {
      const [since, used] = [Date.now(), processor()];
      await act();
      const [end, spent] = [Date.now(), processor() - used];
      // A frame is noted once it is drawn.
      await sleep(100);
      return { frames: frames(since).filter((it) => it.isNew && it.at < end).length, milliseconds: end - since, processor: spent };
    },
  };
}

/** Holds keys in turn for so long each. The last stays down. @type {(desktop: Desktop, keys: string, each: number) => Promise<void>} */
async function hold(desktop, keys, each) {
  for (const key of keys) {
    desktop.xdotool(...(key === "q" ? [] : ["keyup", "a", "keyup", "d"]), "keydown", key);
    await sleep(each);
  }
}

/** One whole turn, once the game has picked its quality. @param {Desktop} desktop @param {Awaited<ReturnType<typeof start>>} game */
async function turn(desktop, game) {
  await hold(desktop, "q", 1500);
  const spell = await game.time(() => sleep(3500));
  desktop.xdotool("keyup", "q");
  return spell;
}

/** Finds where to click to send units toward the bridge, for as long as that leaves the camera still. @param {Desktop} desktop */
async function rehearseWalks(desktop) {
  const [game, walks] = [await desktop.start(...ford("3d")), []];
  await game.settle();
  for (const name of ["Guard", "Brute", "Mage", "Archer"]) {
    const { id, at, pixel: from } = game.own.find((/** @type {{ class: string }} */ unit) => unit.class === name);
    await game.click(from);
    const [step, faces] = [await game.findStep("7,5"), JSON.stringify(game.state.faces)];
    const to = game.state.faces[step];
    await game.click(to);
    if (JSON.stringify(game.state.faces) !== faces) break;
    walks.push({ from, to, counts: distance(at, game.unit(id).at) >= LEAST_STEPS });
  }
  return walks;
}

/** @param {Desktop} desktop */
async function measure(desktop) {
  const [walks, firstFrames] = [await rehearseWalks(desktop), []];
  for (let count = 0; count < 5; count++) firstFrames.push((await start(desktop, ...ford("3d"))).firstFrame);

  let game = await start(desktop, ...ford("3d"));
  await game.rest();
  const [idle, walking] = [await game.time(() => sleep(3000)), { frames: 0, milliseconds: 0, processor: 0 }];
  for (const { from, to, counts } of walks) {
    for (const words of [["mousemove", ...from, "click", 1], ["mousemove", ...to]]) {
      desktop.xdotool(...words);
      await game.rest(2000);
    }
    // `click` would wait a tenth of a second.
    desktop.xdotool("mousedown", 1, "mouseup", 1);
    await sleep(60);
    const spell = await game.time(() => sleep(WALK_MS));
    for (const key of counts ? Object.keys(spell) : []) walking[key] += spell[key];
    await game.rest(3000);
  }
  if (walking.frames === 0) throw new Error("no unit walked far enough under a still camera");

  game = await start(desktop, ...ford("3d"));
  await game.rest();
  const turning = await turn(desktop, game);
  await game.rest();
  const memory = game.memory();

  game = await start(desktop, ...ford("2d"));
  await game.rest();
  await hold(desktop, "a", 250);
  const panning = await game.time(() => hold(desktop, "dadadada", 500));
  desktop.xdotool("keyup", "a");
  return { turning, panning, walking, idle, memory, firstFrame: quantile(firstFrames, 0.5) };
}

/** @param {Awaited<ReturnType<typeof measure>>[]} builds */
function compare(builds) {
  /** @type {(name: string, digits: number, of: (build: (typeof builds)[0]) => number) => void} */
  const row = (name, digits, of) => {
    const values = builds.map(of);
    report(name, ...values.map((it) => it.toFixed(digits)), ...values.slice(1).map((it) => (values[0] / it).toFixed(2)));
  };
  report("The Ford", "This", ...(older ? ["Older", "Ratio"] : []));
  for (const [name, key] of [["3D, turning", "turning"], ["2D, panning", "panning"], ["3D, a unit walking under a still camera", "walking"]]) {
    row(`${name}: frames/s`, 0, (it) => (1000 * it[key].frames) / it[key].milliseconds);
    row("  processor time a frame, ms", 1, (it) => it[key].processor / it[key].frames);
  }
  row("Idle, % of a core", 1, (it) => (100 * it.idle.processor) / it.idle.milliseconds);
  row("Resident, MiB", 0, (it) => it.memory);
  row("First frame, ms", 0, (it) => it.firstFrame);
}

/** A generated 256×256 map, with its squads made up to 200 units. @param {Desktop} desktop */
function hugeMap(desktop) {
  const path = join(desktop.folder, "huge.ron");
  execFileSync(ours, ["generate", "--seed", "0", "--size", "256x256", "-o", path]);
  const text = readFileSync(path, "utf8");
  const rows = [...text.matchAll(/"([^"]+)", \/\/ y=(\d+)/g)].slice(0, 256);
  // Well away from the rim, so that the board fills the window.
  const isInland = (/** @type {number} */ line) => line % 8 === 0 && line > 30 && line < 226;
  const open = rows.flatMap(([, row, y]) => row.split(" ").flatMap((symbol, x) => (symbol === "." && isInland(x) && isInland(Number(y)) ? [`(${x}, ${y})`] : [])));
  const free = open.filter((place) => !text.includes(`at: ${place}`));
  writeFileSync(path, text.replaceAll("units: [", () => `units: [${free.splice(0, 92).map((at) => `(class: Guard, at: ${at}),`).join("")}`));
  return path;
}

/** @param {Desktop} desktop */
async function large(desktop) {
  let game = await start(desktop, "play", "cloister", "--seed", "1", "--players", "hard,hard", "--view", "3d");
  await sleep(9000);
  const own = game.frames(Date.now() - 8000).map((frame) => frame.own);
  report("Own work while the computer plays: median, most, ms", quantile(own, 0.5).toFixed(2), quantile(own, 1).toFixed(1));

  const path = hugeMap(desktop);
  game = await start(desktop, "play", path, "--seed", "1", "--view", "3d");
  report("256×256 with 200 units: first frame, ms", game.firstFrame.toFixed(0));
  const { frames, milliseconds } = await turn(desktop, game);
  report("  turning: frames/s", ((1000 * frames) / milliseconds).toFixed(0));
  report("  resident, MiB", game.memory().toFixed(0));

  game = await start(desktop, "edit", path);
  await game.rest(60_000);
  desktop.xdotool("key", "3");
  await game.rest();
  const built = game.frames().at(-1)?.chunks ?? 0;
  desktop.xdotool("mousemove", 795, 370, "click", 1);
  await game.rest();
  report("  chunks rebuilt by one edit", String((game.frames().at(-1)?.chunks ?? 0) - built));
}

/** @param {Desktop} desktop */
async function battles(desktop) {
  const game = await start(desktop, "play", "ford", "--players", "easy,easy", "--view", "3d");
  const replays = join(desktop.data, "replays");
  for (const count of [10, 50, 100]) {
    // Enter skips the animation, and then asks for a rematch.
    while (!existsSync(replays) || readdirSync(replays).length < count) await sleep(40).then(() => desktop.xdotool("key", "Return"));
    report(`Resident after ${count} battles, MiB`, game.memory().toFixed(0));
  }
}

/** @template T @param {string} binary @param {(desktop: Desktop) => Promise<T>} work */
async function using(binary, work) {
  const desktop = await openDesktop(binary);
  // A sound card that plays to nowhere, so that the ambience is made and mixed.
  writeFileSync(desktop.soundCard, "pcm.default { type null }\n");
  try {
    return await work(desktop);
  } finally {
    await desktop.close();
  }
}

compare([await using(ours, measure), ...(older ? [await using(older, measure)] : [])]);
if (process.argv.includes("--large")) await using(ours, large);
if (process.argv.includes("--battles")) await using(ours, battles);
