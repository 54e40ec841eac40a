/** Keeping a list still while someone works down it. */
import { useEffect, useMemo } from "preact/hooks";
import type { Names } from "../../../api/types";
import { plainName } from "../../../scoring/words";

/**
 * Each id with its name, alphabetically as of when `opened` last changed. Since then, newcomers
 * go at the end, and anyone whom another phone takes off keeps their row.
 */
export function useSteadyNames(ids: string[], names: Names, opened: unknown): [string, string][] {
  const seen = useMemo(() => new Map<string, string>(), [opened]);
  const now = ids.map((id) => [id, plainName(names, id)] as const);
  for (const [id, name] of now.sort(([, a], [, b]) => a.localeCompare(b))) seen.set(id, name);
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
