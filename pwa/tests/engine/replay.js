/**
 * Gives requests to the built engine, and prints each reply with the milliseconds that it took.
 * The arguments are a folder of the engine's unpacked files, and a JSON list of requests.
 */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadPython } from "../../src/desk/enginePython.ts";

const [folder, requests] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const { answer } = await loadPython({
  loadPyodide,
  runtime: `${folder}/`,
  stdlib: `${folder}/stdlib.zip`,
  upcard: readFileSync(`${folder}/upcard.zip`),
});

const replies = JSON.parse(readFileSync(requests, "utf8")).map((request) => {
  const began = performance.now();
  try {
    return [answer(request), performance.now() - began];
  } catch (error) {
    return [error.message, 0];
  }
});
console.log(JSON.stringify(replies));
