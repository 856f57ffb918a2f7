// Passes text and bytes between the game and the page. The other half is src/platform/web.rs.
/* global importObject, wasm_memory */
/* exported bridge */
"use strict";

const bridge = (() => {
  const MISSING = -1;
  const FAILED = -2;
  /** @type {Uint8Array} */
  let waiting = new Uint8Array();

  /** @type {(pointer: number, length: number) => Uint8Array} */
  const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer >>> 0, length);
  /** @type {(pointer: number, length: number) => string} */
  const textAt = (pointer, length) => new TextDecoder().decode(bytesAt(pointer, length));
  const wake = () => void importObject.env.sapp_schedule_update();

  /**
   * Holds what `produce` gives until the game takes it. Even naming `localStorage` can throw.
   * @param {() => string | Uint8Array | null | void} produce
   * @returns {number}
   */
  function reply(produce) {
    try {
      const answer = produce();
      if (!answer && answer !== "") return MISSING;
      waiting = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
      return waiting.length;
    } catch {
      return FAILED;
    }
  }

  /** @param {typeof importObject.env} functions For the game to call. */
  const offer = (functions) => void Object.assign(importObject.env, functions);

  offer({ ninefold_take_text: (into) => bytesAt(into, waiting.length).set(waiting) });
  return { MISSING, FAILED, bytesAt, textAt, wake, reply, offer };
})();
