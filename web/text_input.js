// While the game shows a text field, the keyboard goes to a hidden text area: a canvas gets no dead
// keys, input methods or clipboard. keys.js passes on the keys that type nothing.
// The other half is src/platform/text_input.rs.
/* global canvas, importObject, wasm_exports, wasm_memory */
"use strict";

(() => {
  const LONGEST_PASTE = 20_000;
  const area = /** @type {HTMLTextAreaElement} */ (document.getElementById("typing"));
  /**
   * What is selected in the game's field, if one is open.
   * @type {string | null}
   */
  let selection = null;
  let isComposing = false;

  /** The area holds the selection, selected: copying takes it, and typing replaces it. */
  function mirror() {
    if (!isComposing) {
      area.value = selection ?? "";
      area.select();
    }
  }

  /** @param {string} text */
  function type(text) {
    const press = /** @type {(letter: number) => void} */ (wasm_exports.key_press);
    for (const letter of text.slice(0, LONGEST_PASTE)) press(letter.codePointAt(0) ?? 0);
    area.value = "";
    importObject.env.sapp_schedule_update();
  }

  area.addEventListener("compositionstart", () => void (isComposing = true));
  area.addEventListener("compositionend", () => {
    isComposing = false;
    type(area.value);
  });
  area.addEventListener("input", () => void (isComposing || type(area.value)));
  // gl.js would cancel it.
  area.addEventListener("paste", (event) => event.stopPropagation());
  // A phone asks for text in a box of its own, so its keyboard is not called up here.
  const hasKeyboard = () => matchMedia("(any-pointer: fine)").matches || navigator.maxTouchPoints === 0;
  canvas.addEventListener("focus", () => void (selection !== null && hasKeyboard() && area.focus()));

  // macroquad's own widgets set an empty text while Ctrl-C is down, which gl.js would put in every later copy.
  importObject.env.sapp_set_clipboard = () => {};
  importObject.env.ninefold_open_field = (pointer, length) => {
    selection = new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, pointer >>> 0, length));
    if (hasKeyboard()) {
      area.focus();
      mirror();
    }
  };
  importObject.env.ninefold_close_field = () => {
    selection = null;
    canvas.focus();
  };
})();
