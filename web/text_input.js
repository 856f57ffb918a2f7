// While the game shows a text field, the keyboard goes to a hidden text area: a canvas gets no dead
// keys, input methods or clipboard. keys.js passes on the keys that type nothing.
// The other half is src/platform/text_input.rs.
/* global bridge, canvas, wasm_exports */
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
    bridge.wake();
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

  bridge.offer({
    // macroquad's own widgets set an empty text while Ctrl-C is down, which gl.js would put in every later copy.
    sapp_set_clipboard() {},
    ninefold_open_field(pointer, length) {
      selection = bridge.textAt(pointer, length);
      if (hasKeyboard()) {
        area.focus();
        mirror();
      }
    },
    ninefold_close_field() {
      selection = null;
      canvas.focus();
    },
  });
})();
