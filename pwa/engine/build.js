/**
 * Writes the files of the desk's engine to generated/engine, and their list to generated/engine.json.
 * The arguments are the folders of the Python packages that it may use.
 */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { compile, RUNTIME } from "./compile.js";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const folders = new Set();

/** Files that belong together share a folder, which is named for all that is in it. */
function publish(files) {
  const folder = sha256(Buffer.concat(Object.values(files))).slice(0, 12);
  folders.add(folder);
  fs.mkdirSync(`generated/engine/${folder}`, { recursive: true });
  return Object.entries(files).map(([name, bytes]) => {
    const path = `engine/${folder}/${name}`;
    const packed = `generated/${path}.gz`;
    if (!fs.existsSync(packed)) {
      fs.writeFileSync(`${packed}.part`, gzipSync(bytes, { level: 9 }));
      fs.renameSync(`${packed}.part`, packed);
    }
    return { path, download: fs.statSync(packed).size, sha256: sha256(bytes) };
  });
}

async function workerScript() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry: "src/desk/engineWorker.ts", formats: ["es"] } },
  });
  return Buffer.from(output[0].code);
}

// Node would print a line of Pyodide's minified source, a megabyte long, above the error.
process.on("uncaughtException", (error) => {
  console.error(`The desk's engine was not built.\n${error.message}`);
  process.exit(1);
});

const packages = process.argv.slice(2).map((folder) => [basename(folder), folder]);
const [stdlib, upcard] = await compile(Object.fromEntries(packages));
const runtime = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"].map((name) => [
  name,
  fs.readFileSync(join(RUNTIME, name)),
]);
// No package is ever installed, so Pyodide's list of them is emptied.
const { info } = JSON.parse(fs.readFileSync(join(RUNTIME, "pyodide-lock.json"), "utf8"));
runtime.push(["pyodide-lock.json", Buffer.from(JSON.stringify({ info, packages: {} }))]);
const files = [
  Object.fromEntries(runtime),
  { "stdlib.zip": stdlib },
  { "upcard.zip": upcard },
  { "worker.js": await workerScript() },
].flatMap(publish);

for (const folder of fs.readdirSync("generated/engine"))
  if (!folders.has(folder)) fs.rmSync(`generated/engine/${folder}`, { recursive: true });
fs.writeFileSync("generated/engine.json", JSON.stringify(files));
