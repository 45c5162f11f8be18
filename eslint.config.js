import js from "@eslint/js";
import globals from "globals";

const markup = "Users' text must stay text: build elements with shared/dom.js.";

export default [
  js.configs.recommended,
  {
    files: ["src/skerry/web/page/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: markup })),
      ],
    },
  },
  { files: ["src/skerry/web/page/site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/page/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["sitebuild/*.js"], languageOptions: { globals: globals.node } },
];
