/** The folders of src/, lowest first. Each imports only from the lines before its own. */
const LAYERS = [
  ["api"],
  ["scoring"],
  ["storage"],
  ["event", "browser"],
  ["sync"],
  ["qr"],
  ["desk"],
  ["components", "worker"],
  ["screens"],
];

const within = (folders) => `^src/(${folders.join("|")})/`;

export default {
  forbidden: [
    ...LAYERS.map((layer, at) => ({
      name: "only-lower-layers",
      from: { path: within(layer) },
      to: { path: "^src/", pathNot: within(["$1", ...LAYERS.slice(0, at).flat()]) },
    })),
    {
      name: "every-folder-has-a-layer",
      from: {},
      to: { path: "^src/[^/]+/", pathNot: within([...LAYERS.flat(), "styles"]) },
    },
    {
      name: "no-area-of-screens-imports-another",
      from: { path: "^src/screens/([^/]+)/" },
      to: { path: "^src/screens/", pathNot: "^src/screens/$1/" },
    },
    { name: "no-cycles", from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, doNotFollow: "node_modules" },
};
