// scripts/lint-js installs the tools, in lookup/bindings/js.
import { createRequire } from "node:module";

const require = createRequire(new URL("lookup/bindings/js/", import.meta.url));
const globals = require("globals");
const typescript = require("typescript-eslint");

export default [
  require("@eslint/js").configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    languageOptions: { globals: globals.browser },
    rules: { "max-len": ["error", 110], eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // A phrase and its translation share a line.
  { files: ["lookup/examples/web/words.js"], rules: { "max-len": "off" } },
  // Tests run in Node, and send functions to a browser.
  { files: ["tests/**", "lookup/bindings/js/*.js"], languageOptions: { globals: globals.node } },
];
