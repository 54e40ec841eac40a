import type { Card } from "../api/types";
import { blankCard, nextRevision } from "../event/evening";
import type { Night, Seat } from "../event/view";
import type { Syncer } from "./syncer";

/** Saves `content` as the next revision of my card for a game. */
export function saveMine(
  { session, night }: { session: Pick<Syncer, "save">; night: Night },
  seat: Seat,
  content: Card,
  undoing = false,
) {
  const base = night.myCard(seat.key) ?? blankCard(night, seat);
  return session.save(nextRevision(night, base, content), { undoing, before: base });
}
