import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on, where the browser can. A lock is lost whenever the page is hidden, and
 * Safari refuses one until the page has been tapped.
 */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden)
        lock = navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    };
    const retry = () => lock ?? hold();
    hold();
    document.addEventListener("visibilitychange", hold);
    document.addEventListener("click", retry);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      document.removeEventListener("click", retry);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
