// Foeman runs on iOS 16.5 and Firefox 140. Both have all that was Baseline, meaning in every browser, by the end of 2022.
// Anything later must be listed here, after looking up which versions have it.

import css from "@eslint/css";
import js from "@eslint/js";
import withTypes from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";

const BASELINE = 2022;

const LATER_SCRIPT = [
  // iOS 16.4 has these.
  ...["abortsignal-timeout", "keyboard-events", "offscreen-canvas", "print", "top-level-await", "aria-attribute-reflection"],
  // Foeman carries on where these are missing.
  ...["screen-wake-lock", "share", "storage-manager"],
];

const LATER_STYLE = {
  allowSelectors: ["has", "nesting"],
  allowAtRules: ["container", "page"],
  allowFunctions: ["fit-content"],
  allowPropertyValues: { "grid-template-columns": ["subgrid"], "break-after": ["avoid"] },
  allowProperties: [
    // iOS 16.4 has these.
    ...["accent-color", "container-type", "outline", "paint-order", "print-color-adjust"],
    // These only add polish where a browser has them.
    ...["field-sizing", "overflow-anchor", "rx"],
  ],
};

export default [
  { ignores: ["target/"] },
  { files: ["**/*.js"], rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["e2e/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["crates/**/*.js"],
    languageOptions: { globals: globals.browser, parser: withTypes, parserOptions: { project: ["tsconfig.json", "crates/offline/site/tsconfig.json"] } },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available: BASELINE,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
          ignoreFeatures: LATER_SCRIPT,
        },
      ],
    },
  },
  {
    files: ["crates/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", { available: BASELINE, ...LATER_STYLE }],
      "no-restricted-syntax": [
        "error",
        { selector: "Rule Rule > SelectorList > Selector > TypeSelector:first-child", message: "Before iOS 17.2, a nested rule cannot begin with an element's name. Put & first." },
      ],
    },
  },
];
