// Paths are from the repository's root, where `just viewer` runs ESLint to reach both crates.

import js from "@eslint/js";
import globals from "globals";

export default [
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
  { files: ["crates/checks/cross/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["crates/viewer/web/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["crates/viewer/tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
