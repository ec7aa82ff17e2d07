// Paths are from the repository's root, where `just viewer` and `just web` run ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["crates/js/package/engine.js", "crates/playground/web/generated"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 500],
      "max-lines-per-function": ["error", 70],
      // Names and captions come from files, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["crates/checks/cross/*.mjs", "crates/playground/build.js"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["crates/*/web/*.js", "crates/js/{package,examples}/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["crates/*/tests/**/*.js", "crates/js/bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
