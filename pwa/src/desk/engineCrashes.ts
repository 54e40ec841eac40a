/**
 * Some releases of Pyodide have crashed the whole page on an iPhone, which no `catch` can see.
 * The desk would then crash each time that it opened, so starts that never ended are counted.
 */
import { note, recall } from "../browser/preferences";

const KEY = "engine-crashes";
const MOST_IN_A_ROW = 3;
/** After this the phone is tried again, since its browser or the app may have been mended. */
const REMEMBERED_MS = 6 * 3600_000;

/** Runs `start`, unless that has just crashed the page again and again. */
export async function unlessItCrashes<T>(start: () => Promise<T>): Promise<T> {
  const [counted = 0, at = 0] = (recall(KEY) ?? "").split(" ").map(Number);
  const crashes = Math.abs(Date.now() - at) < REMEMBERED_MS ? counted : 0;
  if (crashes >= MOST_IN_A_ROW) throw new Error("Starting it crashes the page.");
  // A page that is put away or closed has not crashed.
  const forget = () => note(KEY);
  if (!document.hidden) note(KEY, `${crashes + 1} ${Date.now()}`);
  const leavings = ["pagehide", "visibilitychange"];
  for (const leaving of leavings) addEventListener(leaving, forget);
  try {
    return await start();
  } finally {
    for (const leaving of leavings) removeEventListener(leaving, forget);
    forget();
  }
}
