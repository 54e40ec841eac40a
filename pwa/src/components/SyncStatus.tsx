/** Says, on every screen, whether the scores are on the phone only or on the server too. */
import { handedIn } from "../storage/held";
import { isSynced } from "../storage/store";
import type { Session } from "../sync/session";

export function SyncChip({ session }: { session: Session }) {
  const held = session.held.value;
  const { items, link, storage, record } = held;
  const [look, words] = !storage
    ? ["bad", "Not saving"]
    : record.phoneOnly
      ? ["", "Phone only"]
      : items.some((item) => item.problem)
        ? ["bad", "Not accepted"]
        : record.waiting || !items.every(isSynced)
          ? [
              "wait",
              !record.waiting && handedIn(held, items) ? "Shown to the desk" : "Saved on phone",
            ]
          : link === "online"
            ? ["", "✓ Synced"]
            : link === "unknown"
              ? ["", "Checking…"]
              : link === "offline"
                ? ["", items.length ? "Synced · no signal" : "No signal"]
                : ["bad", "Not joined"];
  return (
    <span class={`chip ${look}`} role="status" data-testid="sync">
      {words}
    </span>
  );
}
