import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["engine/", "test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { ignores: ["src/"], languageOptions: { globals: globals.node } },
  {
    // Names, hints and poems are the designer's text, and must never be read as markup.
    files: ["src/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
];
