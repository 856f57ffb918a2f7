import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // These hand functions to the page.
  { files: ["tests/e2e/browser*.mjs", "tests/e2e/platforms/engines/*.mjs", "tests/e2e/platforms/{engines,frames}.test.mjs"], languageOptions: { globals: globals.browser } },
];
