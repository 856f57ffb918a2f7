import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { openDesktop } from "./desktop.mjs";

const BYTES_A_SECOND = 2 * 44_100;

/** The loudest sample, as a share of full scale. */
function peak(bytes) {
  let loudest = 0;
  for (let at = 0; at + 2 <= bytes.length; at += 2) loudest = Math.max(loudest, Math.abs(bytes.readInt16LE(at)));
  return loudest / 32_767;
}

test("what reaches ALSA has an ambience and louder effects, does not clip, and can be muted", async (t) => {
  const desktop = await openDesktop();
  t.after(desktop.close);
  const capture = join(desktop.folder, "sound.raw");
  writeFileSync(capture, "");
  writeFileSync(desktop.soundCard, `pcm.!default { type file; slave.pcm { type null }; format raw; file "${capture}" }`);
  const game = await desktop.start("play", "ford", "--seed", "1", "--view", "2d");
  const written = () => statSync(capture).size;
  const listen = async (seconds) => {
    const from = written();
    await game.until(`${seconds} s of sound`, () => written() > from + seconds * BYTES_A_SECOND);
    return readFileSync(capture).subarray(from);
  };
  await game.settle();
  await listen(1.5);
  const ambience = peak(await listen(1));
  assert.ok(ambience > 0.003 && ambience < 0.1, `the ambience peaks at ${ambience}`);

  await game.click(game.own[0].pixel);
  await game.click(game.state.faces["3,5"]);
  await game.endTurn();
  const loudest = peak(readFileSync(capture));
  assert.ok(loudest > 2 * ambience && loudest < 0.99, `the whole peaks at ${loudest}`);

  await game.key("m");
  await listen(1.5);
  assert.equal(peak(await listen(0.5)), 0);
});
