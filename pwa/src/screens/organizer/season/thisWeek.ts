import { isPlayoff } from "../../../event/rounds";
import { clubDay, movedMatch, startsOf } from "../../../event/season";
import type { TableGame } from "../../../event/view";
import { listingOf, listings } from "../../../event/weeks";
import type { AtDesk } from "../props";

/** The open week, table by table. A match that was moved shows with the night that it is played. */
export function thisWeek({ view, review }: AtDesk): TableGame[] {
  const live = view.snapshot.board?.games ?? {};
  const nextWeek = view.snapshot.league?.next_week ?? 1;
  const usual = view.games.filter((game) => !movedMatch(view, game));
  const started = new Set(view.begun);
  const begun = usual
    .filter((game) => isPlayoff(view, game) || game.round < nextWeek)
    .filter(({ key }) => started.has(key));
  const latest = begun[begun.length - 1]?.round ?? 0;
  const open = usual.find(({ key, round }) => round >= latest && review.missing.includes(key));
  // Tonight's scores stay up until tomorrow, for checking against the cards on the tables.
  const today = (game: TableGame) => startsOf(view, game).startsWith(clubDay(view));
  const tonight = begun.some((game) => game.round === latest && today(game));
  const round = tonight && !(open && today(open)) ? latest : (open?.round ?? latest);
  const listing = listings(view).includes(clubDay(view)) ? clubDay(view) : round;
  const shown = (game: TableGame) => {
    const moved = movedMatch(view, game);
    if (listingOf(view, game) === listing && moved?.starts !== "") return true;
    return moved ? today(game) || live[game.key]?.hands : game.round === round && live[game.key];
  };
  return view.games
    .filter(shown)
    .sort((a, b) => a.table! - b.table! || a.round - b.round || a.number - b.number);
}
