/** Starts Python from the built files and tests it, in the web worker and under Node alike. */
import type { loadPyodide } from "pyodide";

interface Parts {
  loadPyodide: typeof loadPyodide;
  /** The address of Pyodide's own folder. */
  runtime: string;
  /** The address of the compiled standard library. */
  stdlib: string;
  upcard: Uint8Array | Promise<Uint8Array>;
}

export async function loadPython(parts: Parts) {
  const python = await parts.loadPyodide({
    indexURL: parts.runtime,
    stdLibURL: parts.stdlib,
  });
  python.FS.writeFile("/upcard.zip", await parts.upcard);
  const answer: (request: string) => string = python.runPython(`
    import sys
    sys.path.insert(0, "/upcard.zip")
    from upcard_api.desk.phone import answer
    answer
  `);
  const tested = answer('{"test":true}');
  if (JSON.parse(tested).ok !== true) throw new Error(`The self-test gave ${tested}`);
  return { python, answer };
}
