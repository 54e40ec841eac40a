/** The web worker. Its first message says where the files are, and each later one is a request. */
import { loadPython } from "./enginePython";

export interface Addresses {
  loader: string;
  stdlib: string;
  upcard: string;
}

/** After `raised` Python carries on. After `died` it cannot. */
export type Reply = { answer: string } | { raised: string } | { died: string };

const reply = (message: Reply) => postMessage(message);
const die = (error: unknown) => reply({ died: String(error) });

// Where the browser cannot compile it, Pyodide only logs a warning and then waits forever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => {
  const made = instantiate(...given);
  made.catch(die);
  return made;
};

async function start({ loader, stdlib, upcard }: Addresses): Promise<void> {
  const { loadPyodide } = await import(/* @vite-ignore */ loader);
  const { python, answer } = await loadPython({
    loadPyodide,
    runtime: new URL(".", loader).href,
    stdlib,
    upcard: fetch(upcard).then(async (file) => new Uint8Array(await file.arrayBuffer())),
  });
  self.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      reply({ answer: answer(data) });
    } catch (error) {
      if (error instanceof python.ffi.PythonError) reply({ raised: error.message });
      else die(error);
    }
  };
  reply({ answer: "" });
}

self.onmessage = ({ data }: MessageEvent<Addresses>) => void start(data).catch(die);
