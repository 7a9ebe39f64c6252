import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

/** Each folder of src, and the others that it may import from. */
const LAYERS = {
  core: [],
  arithmetic: ["core"],
  games: ["core", "arithmetic"],
  learning: ["core", "arithmetic"],
  files: ["core", "arithmetic", "games"],
  library: ["core", "games", "files"],
  api: ["core", "games", "learning", "files"],
  web: ["core", "arithmetic", "games", "learning", "files", "api"],
  server: ["core", "games", "learning", "files", "api"],
  cli: ["core", "files", "api", "server"],
};
const PURE = ["core", "arithmetic", "games", "learning"];
const TESTS = ["**/*.test.ts", "tests/**"];

/** These differ in their last digits between engines, which would change what a replay gives. */
const INEXACT =
  "pow exp expm1 log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh".split(" ");

const NO_RANDOM = { object: "Math", property: "random", message: "Roll dice from core/random.ts." };

function importRule([layer, allowed]) {
  const others = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = others.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    message: `${layer} may import from: ${allowed.join(", ") || "nothing"}.`,
  }));
  if (PURE.includes(layer))
    patterns.push({ regex: "^(?!\\.|valibot$)", message: "Pure folders use no package but valibot." });
  if (["files", "library", "api", "web"].includes(layer))
    patterns.push({ regex: "^node:", message: "This code runs in browsers too." });
  return {
    files: [`src/${layer}/**`],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(["dist", "test-results"]),
  js.configs.recommended,
  { extends: [ts.configs.recommended], rules: { "no-undef": "off", eqeqeq: "error" } },
  {
    files: ["{src,scripts,bench}/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: ["tsconfig.json", "tsconfig.worker.json"] } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["src/web/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
    // It serves only the React Compiler, which this project does not use.
    rules: { "react-hooks/preserve-manual-memoization": "off" },
  },
  Object.entries(LAYERS).map(importRule),
  {
    files: PURE.map((layer) => `src/${layer}/**`),
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", "Date", "Intl", "globalThis"],
      "no-restricted-properties": ["error", NO_RANDOM],
    },
  },
  {
    // What the learner model works out is stored in a run's settings, so its last digits change no replay.
    files: PURE.filter((layer) => layer !== "learning").map((layer) => `src/${layer}/**`),
    ignores: TESTS,
    rules: {
      "no-restricted-properties": [
        "error",
        NO_RANDOM,
        ...INEXACT.map((property) => ({ object: "Math", property, message: "Engines disagree on it." })),
      ],
      "no-restricted-syntax": ["error", { selector: "[operator='**']", message: "Engines disagree on it." }],
    },
  },
);
