import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["{engine,shells}/web/page/**"], languageOptions: { globals: globals.browser } },
  // The tests run in Node, and hand some of their functions to the page.
  { files: ["shells/web/test/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
