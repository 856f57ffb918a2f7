import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // These hand functions to the page.
  { files: ["tests/e2e/browser*.mjs"], languageOptions: { globals: globals.browser } },
];
