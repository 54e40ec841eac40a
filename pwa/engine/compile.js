/** Has Pyodide compile the desk's Python, unless none of it has changed since the last build. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { loadPyodide, version } from "pyodide";
import { loadPython } from "../src/desk/enginePython.ts";

const OUT = resolve("generated/python");
const STAMP = join(OUT, "stamp.json");
const TOOLS = ["engine/compile.js", "engine/pack.py", "src/desk/enginePython.ts"];

export const RUNTIME = resolve("node_modules/pyodide");

/** `packages` gives the folder of each package that may be used, by name. Gives both zip files. */
export async function compile(packages) {
  const onDisk = (path) => join(dirname(packages[path.split("/")[0]]), path);
  const fingerprint = (paths) =>
    [...TOOLS, ...paths.map(onDisk)]
      .reduce(
        (hash, file) => hash.update(existsSync(file) ? readFileSync(file) : "gone"),
        createHash("sha256").update(version),
      )
      .digest("hex");

  const last = existsSync(STAMP) && JSON.parse(readFileSync(STAMP, "utf8"));
  if (!last || last.fingerprint !== fingerprint(last.paths)) {
    rmSync(OUT, { recursive: true, force: true });
    mkdirSync(OUT, { recursive: true });
    const paths = await pack(packages);
    await loadPython({
      runtime: `${RUNTIME}/`,
      loadPyodide,
      stdlib: join(OUT, "stdlib.zip"),
      upcard: readFileSync(join(OUT, "upcard.zip")),
    });
    writeFileSync(STAMP, JSON.stringify({ paths, fingerprint: fingerprint(paths) }));
  }
  return ["stdlib.zip", "upcard.zip"].map((name) => readFileSync(join(OUT, name)));
}

async function pack(packages) {
  // Without columns for tracebacks, bytecode is a quarter smaller.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  for (const [name, folder] of Object.entries(packages))
    python.mountNodeFS(`/packages/${name}`, folder);
  python.mountNodeFS("/out", OUT);
  python.runPython(readFileSync("engine/pack.py", "utf8"));
  return python.globals.get("pack")("/packages", "/out").split("\n");
}
