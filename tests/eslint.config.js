// Run from the project's root, as `make lint` does.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "**/node_modules/"] },
  js.configs.recommended,
  { rules: { curly: ["error", "multi-line"], eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["server/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/web/**"], languageOptions: { globals: globals.browser } },
];
