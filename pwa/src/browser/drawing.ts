/** Keeps the time from a tap to its picture short on an old phone. */
import { options } from "preact";

/** Work that takes longer than this no longer holds up the screen. */
const PATIENCE_MS = 200;

/** Each `await` in a piece of work would let the screen be rendered again. This renders it once. */
export async function drawnOnce(work: () => Promise<unknown>): Promise<void> {
  let draw: (() => void) | undefined;
  options.debounceRendering = (render) => setTimeout((draw = render), PATIENCE_MS);
  try {
    await work();
  } finally {
    options.debounceRendering = undefined;
    draw?.();
  }
}

/** A hidden page draws no frames, and has none to wait for. */
export function afterDrawing(work: () => void): void {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work, 20));
}
