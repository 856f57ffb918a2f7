// Remakes the pictures in docs/images from the real game.
// Usage: cargo build --release && node scripts/screenshots.mjs   (needs Xvfb, xdotool and ImageMagick)
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY, openDesktop } from "../tests/e2e/desktop.mjs";

writeFileSync("docs/images/relations.svg", execFileSync("cargo", ["run", "--no-default-features", "--example", "relations"]));
execFileSync(BINARY, ["render", "tests/cases/hills.ron", "--from", "5,3", "--radius", "9", "-o", "docs/images/sight.svg"]);

const desktop = await openDesktop();

/** @type {(game: import("../tests/e2e/game.mjs").Game, name: string) => Promise<void>} */
async function shoot(game, name) {
  await game.until("a still picture", (/** @type {{ is_still: boolean }} */ state) => state.is_still);
  // A frame is described just before it reaches the screen.
  await sleep(500);
  await desktop.screenshot(`docs/images/${name}.jpg`);
}

/** Films what `act` does, as a GIF. @type {(name: string, act: () => Promise<void>) => Promise<void>} */
async function film(name, act) {
  let isActing = true;
  const acting = act().finally(() => (isActing = false));
  /** @type {string[]} */
  const frames = [];
  while (isActing) {
    const [began, path] = [Date.now(), join(desktop.folder, `${frames.length}.ppm`)];
    await desktop.screenshot(path);
    frames.push("-delay", String(Math.round((Date.now() - began) / 15)), `${path}[800x]`);
  }
  await acting;
  execFileSync("convert", [...frames, "+dither", "+remap", "-fuzz", "4%", "-layers", "Optimize", `docs/images/${name}.gif`]);
}

try {
  let game = await desktop.start("play", "ford", "--seed", "1", "--view", "3d");
  for (let round = 0; round < 2; round++) await game.playTurn("7,5");
  await game.driver.drag([640, 420], [720, 400]);
  await game.point([600, 360]);
  game.driver.wheel();
  await game.key("Escape").then(() => game.state.dialog && game.key("Escape"));
  for (const unit of game.own.filter((/** @type {{ class: string }} */ it) => ["Archer", "Mage"].includes(it.class))) {
    await game.select(unit.id);
    if (await game.findTarget()) break;
  }
  await film("turn", async () => {
    await sleep(1500);
    for (let blow = 0; blow < 3; blow++) {
      const target = await game.findTarget();
      if (target) await sleep(900).then(() => game.click(target.pixel));
      await game.key("Tab");
    }
    await sleep(900);
  });

  game = await desktop.start("play", "gatehouse", "--seed", "1", "--view", "3d");
  await game.until("the battle", (/** @type {{ is_settled: boolean }} */ state) => state.is_settled);
  await game.playTurn("7,5");
  await game.point([640, 4]);
  await shoot(game, "diorama");

  game = await desktop.start("play", "terraces", "--seed", "1", "--view", "2d");
  await game.playTurn("7,6");
  await game.key("g");
  const corner = ["8,9", "7,9", "7,8"].map((face) => game.state.faces[face]);
  await game.point([0, 1].map((axis) => Math.round((corner[0][axis] + corner[1][axis] + corner[2][axis]) / 3)));
  await shoot(game, "map");

  cpSync("tests/first-release/campaigns", join(desktop.data, "campaigns"), { recursive: true });
  game = await desktop.start();
  await game.press("Campaign");
  await game.point([640, 4]);
  await shoot(game, "campaign");

  game = await desktop.start("expedition", "2026-03-01");
  await game.press(game.state.run.choices[0]);
  await game.press("Set out");
  await game.press(game.state.run.choices[0]);
  await game.point([640, 4]);
  await shoot(game, "expedition");

  game = await desktop.start("edit", "gatehouse");
  if (game.state.look !== "Diorama") await game.key("v");
  await game.key("5");
  await shoot(game, "editor");
} finally {
  await desktop.close();
}
