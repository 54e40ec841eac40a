import type { EventView } from "../../../event/view";
import { isolated, listed, plural } from "../../../scoring/words";
import { isSynced } from "../../../storage/store";

/** Cards that another organizer scanned on this phone, and that never reached the server. */
export function WaitingScans({ view }: { view: EventView }) {
  const waiting = (view.held.others ?? []).filter((i) => i.kind === "scanned" && !isSynced(i));
  if (!waiting.length) return null;
  const who = listed([...new Set(waiting.map(({ by }) => isolated(by?.name || "Someone")))]);
  return (
    <p class="notice">
      {who} scanned {plural(waiting.length, "game")} on this phone that the server does not have.
      Scan those phones again, or have that organizer sign in here.
    </p>
  );
}
