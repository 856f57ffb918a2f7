// Plays the real game through a driver that can only point, press and read the screen's description.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export function distance(a, b) {
  const [[ax, ay], [bx, by]] = [a, b].map((face) => face.split(",").map(Number));
  const [columns, halfRows] = [Math.abs(ax - bx), Math.abs(2 * ay + (ax & 1) - 2 * by - (bx & 1))];
  return columns + Math.max(0, halfRows - columns) / 2;
}

export class Game {
  constructor(driver) {
    this.driver = driver;
    this.state = null;
  }

  /** Software drawing is slow and uneven, so tests wait for state, never for time. */
  async until(what, holds) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
      this.state = await this.driver.probe();
      if (this.state && holds(this.state)) return this.state;
    }
    assert.fail(`never saw ${what}; last: ${JSON.stringify({ ...this.state, faces: undefined })}`);
  }

  settle() {
    return this.until("the screen settle", (it) => it.is_quiet && (it.is_settled !== false || it.dialog));
  }

  async gesture(act) {
    const before = this.state.gestures;
    await act();
    await this.until("the input arrive", (it) => it.gestures > before);
    return this.settle();
  }

  async point(pixel) {
    await this.driver.move(pixel);
    await this.until("the pointer arrive", (it) => it.is_quiet && it.pointer?.every((n, i) => Math.abs(n - pixel[i]) < 3));
  }

  /** A press that follows too closely on a change of screen is taken as meant for the old one. */
  look() {
    return this.until("the screen take presses", (it) => !it.is_timing_a_press);
  }

  async click(pixel) {
    assert.ok(pixel, "it is on the screen");
    await this.look();
    return this.gesture(() => this.driver.click(pixel));
  }

  async key(name) {
    await this.look();
    return this.gesture(() => this.driver.key(name));
  }

  press(label) {
    return this.click(this.state.buttons[label]);
  }

  get own() {
    return this.state.units.filter((unit) => unit.side === this.state.side);
  }

  get enemies() {
    return this.state.units.filter((unit) => unit.side !== this.state.side);
  }

  unit(id) {
    return this.state.units.find((unit) => unit.id === id);
  }

  /** Clicks a unit, or its portrait if the camera has left it behind. */
  async select(id) {
    const unit = this.unit(id);
    return unit.is_in_open ? this.click(unit.pixel) : this.press(`Unit ${this.own.indexOf(unit) + 1}`);
  }

  async endTurn() {
    const { round } = this.state;
    await this.press("End turn");
    if (this.state.buttons["End turn anyway"]) await this.press("End turn anyway");
    await this.until("the next turn", (it) => it.verdict || (it.round > round && it.active === it.side && it.is_settled));
  }

  /** Of the selected unit's reach, the face nearest to `goal` that the pointer can get at. */
  async findStep(goal) {
    const here = this.unit(this.state.selected).at;
    const faces = this.state.reach.filter((face) => distance(face, goal) < distance(here, goal) && this.state.faces[face]);
    for (const face of faces.sort((a, b) => distance(a, goal) - distance(b, goal))) {
      await this.point(this.state.faces[face]);
      if (this.state.pointed === face && this.state.card.startsWith("Move here")) return face;
    }
  }

  /** The weakest enemy that the selected unit's preview offers to attack. */
  async findTarget() {
    const { at } = this.unit(this.state.selected);
    for (const enemy of this.enemies.filter((it) => it.pixel && distance(it.at, at) < 11).sort((a, b) => a.health - b.health)) {
      await this.point(enemy.pixel);
      if (this.state.pointed === enemy.at && this.state.card.startsWith("Attack")) return enemy;
    }
  }

  /** Gives every unit an attack if it has one, and else a move toward the enemy or `goal`. */
  async playTurn(goal) {
    for (const { id } of this.own) {
      if (this.state.verdict || !this.unit(id)) continue;
      await this.select(id);
      if (this.state.selected !== id) continue;
      const target = await this.findTarget();
      const step = target ? undefined : await this.findStep(this.enemies[0]?.at ?? goal);
      if (target || step) await this.click(target?.pixel ?? this.state.faces[step]);
    }
    if (!this.state.verdict) await this.endTurn();
  }
}

/** On The Ford, in 3D: drags the camera, clicks the archer, moves it, and shoots. */
export async function dragSelectMoveAndAttack(game) {
  const opening = await game.until("the battle", (it) => it.is_settled);
  assert.equal(opening.look, "Diorama");
  const { id, pixel } = game.own.find((unit) => unit.class === "Archer");

  await game.look();
  await game.driver.drag(pixel, [pixel[0] + 130, pixel[1] + 30]);
  await game.until("the camera turn", (it) => Math.abs(it.heading - opening.heading) > 0.15);
  await game.settle();
  assert.equal(game.state.selected, null, "a drag that starts on a unit is no click");
  assert.notDeepEqual(game.unit(id).pixel, pixel);

  let hasMoved = false;
  for (let round = 0; round < 8; round++) {
    await game.select(id);
    assert.equal(game.state.selected, id);
    const target = hasMoved && (await game.findTarget());
    if (target) {
      const damage = Number(/A hit does (\d+)/.exec(game.state.card)[1]);
      await game.click(target.pixel);
      const line = game.state.log.find((it) => /^Blue Archer (hits|misses) Red/.test(it));
      // Without a line, the walk to the shot was stopped by a sighting.
      if (!line) continue;
      const expected = Math.max(0, target.health - (line.includes("hits") ? damage : 0));
      assert.equal(game.unit(target.id)?.health ?? 0, expected);
      assert.equal(game.unit(id).can_act, false);
      return;
    }
    const [before, step] = [game.unit(id), await game.findStep("6,5")];
    if (step) {
      await game.click(game.state.faces[step]);
      assert.ok(distance(game.unit(id).at, step) < distance(before.at, step) && game.unit(id).moves < before.moves);
      hasMoved = true;
    }
    await game.endTurn();
  }
  assert.fail("the archer never got a shot");
}
