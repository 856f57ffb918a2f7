import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { BINARY, openDesktop } from "./desktop.mjs";
import { dragSelectMoveAndAttack } from "./game.mjs";

test("a battle by mouse, in both views, that survives a kill and leaves a replay", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  let game = await desktop.start("play", "ford", "--seed", "1", "--view", "3d");
  await dragSelectMoveAndAttack(game);

  const position = () => game.state.units.map((unit) => ({ ...unit, pixel: null }));
  const before = position();
  game = await desktop.start();
  await game.press("Continue");
  assert.deepEqual(position(), before);

  await game.key("v");
  assert.equal(game.state.look, "Map(Hexagons)");
  for (const label of ["Menu", "Settings", "Animation speed", "Animation speed", "Done"]) await game.press(label);
  if (game.state.dialog) await game.press("Resume");
  while (!game.state.verdict) await game.playTurn("13,5");
  t.diagnostic(`${game.state.verdict} in round ${game.state.round}`);
  assert.match(game.state.verdict, /^(Victory|Defeat)$/);
  assert.deepEqual(readdirSync(join(desktop.data, "autosaves")).filter((name) => name.endsWith(".ron")), []);
  const [replay] = readdirSync(join(desktop.data, "replays"));
  assert.match(String(execFileSync(BINARY, ["replay", join(desktop.data, "replays", replay), "--verify"])), /turns match/);
});

test("a turn by keyboard alone, from the title screen", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  const game = await desktop.start();
  for (const key of ["Down", "Down", "Down", "Return", "Return", "Tab"]) await game.key(key);
  const guard = game.unit(game.state.selected);
  for (const key of ["Right", "Return"]) await game.key(key);
  assert.deepEqual([guard.at, game.unit(guard.id).at], ["2,5", "3,5"]);
  await game.key("2");
  assert.ok(game.state.log.includes("Blue Guard goes on watch"));
  for (const key of ["space", "space"]) await game.key(key);
  await game.until("the second round", (it) => it.round === 2);
});

test("an idle window follows its map's file, through a broken save", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  const [path, original] = [join(desktop.folder, "m.ron"), readFileSync("tests/formats/mission-1.ron", "utf8")];
  const save = (text) => {
    writeFileSync(`${path}~`, text);
    renameSync(`${path}~`, path);
  };
  save(original);
  const game = await desktop.start("play", path);
  await game.until("a still picture", (it) => it.is_still);
  save(original.replace("Fence", "Fense"));
  await game.until("the error", (it) => it.is_still && it.fault?.includes("did you mean `Fence`"));
  const began = Date.now();
  save(original.replace("class: Archer", "class: Mage"));
  await game.until("the new map", (it) => !it.fault && it.units.some((unit) => unit.class === "Mage"));
  t.diagnostic(`shown after ${Date.now() - began} ms`);
});
