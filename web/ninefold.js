// Starts the game, and says so if it stops. The other half is src/platform/web.rs.
/* global bridge, canvas, downloadGame, importObject, keepOffline, notice, openGraphics, storage */
/* global wasm_exports:writable, wasm_memory:writable */
/* exported wasm_exports, wasm_memory */
"use strict";

(() => {
  const { reply, textAt } = bridge;
  let hasStopped = false;

  bridge.offer({
    ninefold_clock: () => Date.now() / 1000,
    ninefold_utc_offset: (time) => -60 * new Date(time * 1000).getTimezoneOffset(),
    ninefold_parameter: (name, length) =>
      reply(() => new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get(textAt(name, length))),
    ninefold_prompt: (text, length) => reply(() => prompt("", textAt(text, length))),
    ninefold_entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],
    ninefold_started: notice.hide,
    ninefold_probe: (text, length) => void (window.ninefoldProbe = textAt(text, length)),
  });

  /**
   * The game has stopped only if an error comes out of a call to it. Others are from other scripts,
   * such as those that an app's own browser adds.
   * @type {(call: Function) => (...numbers: number[]) => unknown}
   */
  function watched(call) {
    return (...numbers) => {
      try {
        return hasStopped ? 0 : call(...numbers);
      } catch (error) {
        hasStopped = true;
        notice.showFinal(`Ninefold has stopped. ${storage.costOfReloading()}`, "Reload");
        throw error;
      }
    };
  }

  function listen() {
    // So that a drag which leaves the window still ends.
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    // A shared link pasted over this page changes only what follows the #. Everything open is already kept.
    window.addEventListener("hashchange", () => location.reload());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  async function start() {
    const graphics = openGraphics();
    // A kept release that cannot start must still look for the next.
    const game = await downloadGame().finally(() => void keepOffline());
    const { exports } = (await WebAssembly.instantiate(game, importObject)).instance;
    const calls = Object.entries(exports).map(([name, it]) => [name, typeof it === "function" ? watched(it) : it]);
    const { frame, ...others } = Object.fromEntries(calls);
    await storage.findOtherClaims();
    await graphics.whenReady();
    wasm_exports = { ...others, frame: () => graphics.isPaused() || frame() };
    wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    listen();
    others.main(0, 0);
  }

  start().catch((/** @type {Error} */ error) => {
    const why = location.protocol === "file:" ? "it must come from a web server, and cannot be opened as a file" : error.message;
    notice.showFinal(`Ninefold could not start: ${why}.`, "Try again");
  });
})();
