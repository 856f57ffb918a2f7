// Remakes the pictures in docs/images from the real game.
// Usage: cargo build --release && node scripts/screenshots.mjs   (needs Xvfb, xdotool and ImageMagick)
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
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
  desktop.screenshot(`docs/images/${name}.jpg`);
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
  await shoot(game, "diorama");

  game = await desktop.start("play", "terraces", "--seed", "1", "--view", "2d");
  await game.playTurn("7,6");
  await game.key("g");
  const corner = ["8,9", "7,9", "7,8"].map((face) => game.state.faces[face]);
  await game.point([0, 1].map((axis) => Math.round((corner[0][axis] + corner[1][axis] + corner[2][axis]) / 3)));
  await shoot(game, "map");

  game = await desktop.start("edit", "gatehouse");
  if (game.state.look !== "Diorama") await game.key("v");
  await game.key("5");
  await shoot(game, "editor");
} finally {
  await desktop.close();
}
