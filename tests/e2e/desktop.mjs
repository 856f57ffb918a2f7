// Runs the desktop game under Xvfb, with xdotool for a mouse and keyboard.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { Game } from "./game.mjs";

export const BINARY = process.env.NINEFOLD ?? "target/release/ninefold";

export async function openDesktop(binary = BINARY, screen = [1280, 800]) {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${screen.join("x")}x24`], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(server.stdout, "data");
  const [data, probe] = [join(folder, "data"), join(folder, "probe.json")];
  // ALSA's whole configuration. Until a test writes it, the game finds no sound card.
  const soundCard = join(folder, "alsa.conf");
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, ALSA_CONFIG_PATH: soundCard, NINEFOLD_DATA: data, NINEFOLD_PROBE: probe };
  const xdotool = (...words) => execFileSync("xdotool", words.map(String), { env });
  const driver = {
    probe: () => (existsSync(probe) ? JSON.parse(readFileSync(probe, "utf8")) : null),
    move: (pixel) => xdotool("mousemove", ...pixel),
    click: (pixel) => xdotool("mousemove", ...pixel, "click", 1),
    drag: (from, to) => xdotool("mousemove", ...from, "mousedown", 1, "mousemove", ...to, "mouseup", 1),
    wheel: () => xdotool("click", 4),
    key: (name) => xdotool("key", name),
  };
  let process_;
  const kill = async () => {
    if (process_?.exitCode === null && process_.kill("SIGKILL")) await once(process_, "exit");
    process_ = undefined;
  };
  return {
    data,
    env,
    folder,
    soundCard,
    xdotool,
    stop: kill,
    /** @param {string} layout */
    useLayout: (layout) => execFileSync("setxkbmap", [layout], { env }),
    /** Starts the game with no description of its screen, which costs time, and gives its process. */
    async startPlain(moreEnvironment, ...words) {
      await kill();
      process_ = spawn(binary, words, { env: { ...env, NINEFOLD_PROBE: undefined, ...moreEnvironment }, stdio: "inherit" });
      return process_;
    },
    /** Kills the game if it is running, and starts it again. */
    async start(...words) {
      await kill();
      rmSync(probe, { force: true });
      process_ = spawn(binary, words, { env, stdio: "inherit" });
      const game = new Game(driver);
      await game.until("a window", () => true);
      await game.point([640, 4]);
      return game;
    },
    screenshot: (path) => promisify(execFile)("import", ["-window", "root", "-quality", "88", path], { env }),
    async close() {
      await kill();
      server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
