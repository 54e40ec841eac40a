import type { Card } from "../api/types";
import { blankCard, nextRevision } from "../event/evening";
import type { EventView, TableGame } from "../event/view";
import type { Syncer } from "./syncer";

/** Saves `content` as the next revision of my card for a game. */
export function saveMine(
  { session, view }: { session: Pick<Syncer, "save">; view: EventView },
  game: TableGame,
  content: Card,
  undoing = false,
) {
  const base = view.myCard(game.key) ?? blankCard(view, game);
  return session.save(nextRevision(view, base, content), { undoing, before: base });
}
