import { defineConfig, type OxlintOverride } from "oxlint";

/** The folders of src/, lowest first. Each imports only from the lines before its own. */
const LAYERS = [
  ["api"],
  ["scoring"],
  ["storage"],
  ["event", "browser"],
  ["sync"],
  ["components", "worker"],
  ["screens"],
];

const forbid = (files: string, regex: string, message: string): OxlintOverride => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});

const layers = LAYERS.slice(0, -1).flatMap((layer, at) =>
  layer.map((folder) => {
    const above = LAYERS.slice(at)
      .flat()
      .filter((other) => other !== folder);
    const message = `${folder}/ imports only from the layers below it.`;
    return forbid(`src/${folder}/**`, `^(\\.\\./)+(${above.join("|")})/`, message);
  }),
);

// A path that climbs exactly as far as screens/ and then goes down has left its own area.
const areas = [1, 2, 3].map((depth) =>
  forbid(
    `src/screens/${"*/".repeat(depth)}*`,
    `^(\\.\\./){${depth}}([^.]|\\.\\./screens/)`,
    "No area of screens/ imports another. Share through components/, or compose in App.tsx.",
  ),
);

export default defineConfig({
  plugins: ["typescript", "import", "oxc"],
  categories: { correctness: "error" },
  rules: {
    "import/no-cycle": ["error", { ignoreTypes: false }],
    eqeqeq: "error",
    "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
  },
  ignorePatterns: ["generated", "src/api/schema.d.ts"],
  overrides: [...layers, ...areas],
});
