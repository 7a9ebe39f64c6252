import { readdirSync } from "node:fs";
import js from "@eslint/js";
import boundaries from "eslint-plugin-boundaries";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";
import { wordRules } from "./scripts/words/lint.js";

/** Each folder of src, and the others that it may import from. */
const LAYERS = {
  core: [],
  arithmetic: ["core"],
  games: ["core", "arithmetic"],
  learning: ["core", "arithmetic"],
  files: ["core", "arithmetic", "games"],
  library: ["core", "games", "files"],
  api: ["core", "arithmetic", "games", "learning", "files"],
  tasks: ["core", "games", "learning", "files", "api"],
  web: ["core", "arithmetic", "games", "learning", "files", "api", "tasks"],
  server: ["core", "games", "learning", "files", "api"],
  cli: ["core", "games", "files", "api", "tasks", "server"],
};

/** The floors of src/web, from the top. A folder may import from those on lower floors, and not from its neighbours. */
const FLOORS = [["app"], ["features"], ["widgets"], ["games"], ["play"], ["storage", "audio"], ["ui"]];

const PURE = ["core", "arithmetic", "games", "learning"];
const TESTS = ["**/*.test.ts", "tests/**"];

/** These differ in their last digits between engines, which would change what a replay gives. */
const INEXACT =
  "pow exp expm1 log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh".split(" ");

const NO_RANDOM = { object: "Math", property: "random", message: "Roll dice from core/random.ts." };

/** In order, since the first that matches counts. Each feature and each game's view is an element of its own. */
const ELEMENTS = [
  { type: "web/features", pattern: "src/web/features/*" },
  { type: "web/one-game", pattern: "src/web/games/*" },
  ...FLOORS.flat().map((floor) => ({ type: `web/${floor}`, pattern: `src/web/${floor}` })),
  { type: "one-game", pattern: "src/games/*" },
  ...Object.keys(LAYERS).map((layer) => ({ type: layer, pattern: `src/${layer}` })),
];

/** A games folder is its lists and its games. A game may import neither a list nor another game. */
function withGames(types) {
  return types.flatMap((type) => (type.endsWith("games") ? [type, type.replace("games", "one-game")] : type));
}

function mayImport(from, to) {
  return { from: { element: { types: from } }, allow: { to: { element: { types: to } } } };
}

function floorPolicies(floor, index) {
  const inWeb = (folders) => folders.map((folder) => `web/${folder}`);
  const below = inWeb(FLOORS.slice(index + 1).flat());
  return mayImport(withGames(inWeb(floor)), withGames([...below, ...LAYERS.web]));
}

const POLICIES = [
  ...Object.entries(LAYERS)
    .filter(([, allowed]) => allowed.length > 0)
    .map(([layer, allowed]) => mayImport(withGames([layer]), withGames(allowed))),
  ...FLOORS.map(floorPolicies),
  mayImport(["games"], ["one-game"]),
  mayImport(["web/games"], ["web/one-game"]),
  {
    from: { element: { types: ["web/ui", "web/audio"] } },
    disallow: { to: { element: { types: ["games", "one-game", "learning", "api"] } } },
  },
  {
    from: { element: { types: ["web/play", "web/storage"] } },
    disallow: { to: { element: { type: "one-game" } } },
  },
  // The API's client is typed by the routes, and takes none of their code.
  {
    from: { element: { type: "web/storage" } },
    allow: { to: { element: { type: "server" } }, dependency: { kind: "type" } },
  },
];

const GAME_OR_MODE = "/^(game|mode)$/";
const GAME_NAME = `/^(${readdirSync("src/games")
  .filter((name) => !name.includes("."))
  .join("|")})$/`;
const NAME_TESTS = [
  `:matches(BinaryExpression, SwitchCase, ArrayExpression) > Literal[value=${GAME_NAME}]`,
  `BinaryExpression[operator=/==/][right.type=Literal]:matches([left.name=${GAME_OR_MODE}], [left.property.name=${GAME_OR_MODE}], [left.object.name=${GAME_OR_MODE}][left.property.name=name])`,
  `BinaryExpression[operator=/==/][right.type=Literal][left.expression.property.name=${GAME_OR_MODE}]`,
  `BinaryExpression[operator=/==/][left.type=Literal]:matches([right.name=${GAME_OR_MODE}], [right.property.name=${GAME_OR_MODE}])`,
  `SwitchStatement:matches([discriminant.name=${GAME_OR_MODE}], [discriminant.property.name=${GAME_OR_MODE}])`,
].map((selector) => ({ selector, message: "Ask the mode (core/mode.ts) instead of testing a name." }));

function withoutPackages(layers, regex, message) {
  return {
    files: layers.map((layer) => `src/${layer}/**`),
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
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
      // It is slow, and the compiler allows no enums here.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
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
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: TESTS,
    plugins: { boundaries },
    settings: { "boundaries/elements": ELEMENTS },
    rules: {
      "boundaries/dependencies": ["error", { default: "disallow", policies: POLICIES }],
      "no-nested-ternary": "error",
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: [...TESTS, "src/games/**", "src/web/games/**"],
    rules: { "no-restricted-syntax": ["error", ...NAME_TESTS] },
  },
  wordRules,
  withoutPackages(PURE, "^(?!\\.|valibot$)", "Pure folders use no package but valibot."),
  withoutPackages(["files", "library", "api", "tasks", "web"], "^node:", "This code runs in browsers too."),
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
      "no-restricted-syntax": [
        "error",
        ...NAME_TESTS,
        { selector: "[operator='**']", message: "Engines disagree on it." },
      ],
    },
  },
);
