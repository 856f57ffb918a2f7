// Measures and draws, in the browser's own fonts, the letters that the game's typeface lacks.
// The other half is src/platform/fonts/browser.rs.
/* global bridge */
"use strict";

(() => {
  const { bytesAt, textAt, offer } = bridge;
  /** Ideographs take the forms of the player's language, unless the text tells its own. */
  const usual = navigator.languages.find((tag) => /^(zh|ja|ko)\b/i.test(tag)) ?? "zh-Hans";
  /** In the order of the game's `Language`. */
  const LANGUAGES = [usual, "ja", "ko"];
  /** @type {CanvasRenderingContext2D[]} One for each language, since a browser may keep the fonts that it first chose. */
  const contexts = [];
  /** @type {CanvasRenderingContext2D} */
  let context;
  /** @type {{ font: string, direction: CanvasDirection }} */
  let style;

  /** @param {string} lang */
  function newContext(lang) {
    const sheet = Object.assign(document.createElement("canvas"), { lang });
    sheet.style.display = "none";
    // Only on the page does its language count.
    document.body.append(sheet);
    return /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
  }

  offer({
    ninefold_choose_font: (pixels, isBold, isRightToLeft, language) => {
      context = contexts[language] ??= newContext(LANGUAGES[language]);
      style = { font: `${isBold ? 700 : 400} ${pixels}px "Noto Sans", sans-serif`, direction: isRightToLeft ? "rtl" : "ltr" };
    },
    ninefold_measure_letters: (text, length) => Object.assign(context, style).measureText(textAt(text, length)).width,
    ninefold_draw_letters: (text, length, x, y, width, height, into) => {
      // This clears the canvas, and its style too.
      Object.assign(context.canvas, { width, height });
      Object.assign(context, style, { fillStyle: "#fff", textAlign: "left" }).fillText(textAt(text, length), x, y);
      bytesAt(into, width * height * 4).set(context.getImageData(0, 0, width, height).data);
    },
    ninefold_compose: (text, length) => {
      const letters = [...textAt(text, length).normalize("NFC")];
      return letters.length === 1 ? letters[0].codePointAt(0) : 0;
    },
  });
})();
