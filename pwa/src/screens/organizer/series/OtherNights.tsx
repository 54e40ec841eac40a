/** Warns an organizer who is on the wrong week, or who left an earlier one open. */
import { useEffect } from "preact/hooks";
import { useLoad } from "../../../browser/requests";
import { wallClock } from "../../../event/dates";
import type { AtDesk } from "../props";

export function OtherNights({ session, view, onBoard }: AtDesk & { onBoard: boolean }) {
  const { event, series } = view.snapshot;
  const { data, retry } = useLoad(() => session.call("GET", "series"), [series, event.closed_at]);
  useEffect(() => {
    // A desk may be left open in a pocket from one week to the next.
    document.addEventListener("visibilitychange", retry);
    return () => document.removeEventListener("visibilitychange", retry);
  }, []);
  const notice = (words: string, label: string, id: string) => (
    <section key={id} class="notice row" data-testid="other-night">
      <p>{words}</p>
      <a class="button" href={`/desk/e/${id}`}>
        {label}
      </a>
    </section>
  );
  const coming = data?.coming?.event_id === view.id ? undefined : data?.coming;
  const open = `Open ${wallClock(coming?.date ?? "")}`;
  if (series?.off) return coming ? notice("This date is skipped.", open, coming.event_id) : null;
  if (!data || !onBoard) return null;
  return (
    <>
      {coming &&
        data.current !== view.id &&
        notice("This is not the coming night.", open, coming.event_id)}
      {data.unclosed
        .filter(({ event_id }) => event_id !== view.id)
        .map(({ event_id, date }) =>
          notice(`${wallClock(date)} was never closed.`, "Open it", event_id),
        )}
    </>
  );
}
