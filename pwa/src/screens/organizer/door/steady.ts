/** Keeping a list still while someone works down it. */
import { useEffect, useRef } from "preact/hooks";

/** Everyone who has been among `ids` since the list was opened. Newcomers go at the end. */
export function useEverListed(ids: string[]): string[] {
  const seen = useRef(new Set<string>()).current;
  for (const id of ids) seen.add(id);
  return [...seen];
}

/**
 * Holds the row that was last tapped where it is on the screen, whatever grows or shrinks above.
 * Safari has no scroll anchoring, and other browsers anchor the top of the screen, not the row.
 */
export function useSteadyRow(selector: string): void {
  useEffect(() => {
    let row: Element | null = null;
    let offset = 0;
    const offsetOf = (each: Element) => each.getBoundingClientRect().top + scrollY;
    function hold(tapped: Element | null) {
      row = tapped;
      offset = row ? offsetOf(row) : 0;
      // The browser's own anchoring would move the page a second time.
      document.body.style.overflowAnchor = row ? "none" : "";
    }
    const onTap = ({ target }: Event) => hold((target as Element).closest(selector));
    const resized = new ResizeObserver(() => {
      if (!row?.isConnected) return hold(null);
      const inSight = offset > scrollY && offset < scrollY + innerHeight;
      if (inSight) scrollBy(0, offsetOf(row) - offset);
      hold(row);
    });
    resized.observe(document.body);
    document.addEventListener("click", onTap, true);
    return () => {
      resized.disconnect();
      document.removeEventListener("click", onTap, true);
      hold(null);
    };
  }, [selector]);
}
