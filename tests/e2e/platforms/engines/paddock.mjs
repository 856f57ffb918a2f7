// The small battle that every engine plays, and steps that the tests share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

export const MAP_PATH = fileURLToPath(new URL("paddock.ron", import.meta.url));
export const MAP_TEXT = readFileSync(MAP_PATH, "utf8");

/** A shared link to it. */
export const linkTo = (address, query) => `${address}&${query}#play=1.${deflateSync(MAP_TEXT).toString("base64url")}`;

export async function pressAll(game, ...labels) {
  for (const label of labels) await game.press(label);
}

/** Moves the Guard by mouse. */
export async function moveGuard(game, face) {
  const { id } = game.own.find((unit) => unit.class === "Guard");
  if (game.state.selected !== id) await game.select(id);
  await game.point(game.state.faces[face]);
  await game.click(game.state.faces[face]);
  assert.equal(game.unit(id).at, face);
}

export const guardsPlace = (game) => game.own.find((unit) => unit.class === "Guard").at;
