import { clubDay, isPlayoff, movedMatch, startsOf } from "../../../event/season";
import type { Night, Seat } from "../../../event/view";
import { listingOf, listings } from "../../../event/weeks";
import type { AtDesk } from "../props";

/** The open week, table by table. A match that was moved shows with the night that it is played. */
export function thisWeek({ night, review }: AtDesk): Seat[] {
  const live = night.snapshot.board?.games ?? {};
  const nextWeek = night.snapshot.league?.next_week ?? 1;
  const usual = night.seats.filter((seat) => !movedMatch(night, seat));
  const begun = usual
    .filter((seat) => isPlayoff(seat) || seat.round < nextWeek)
    .filter(({ key }) => live[key] || wasPlayed(night, key));
  const latest = begun[begun.length - 1]?.round ?? 0;
  const open = usual.find(({ key, round }) => round >= latest && review.missing.includes(key));
  // Tonight's scores stay up until tomorrow, for checking against the cards on the tables.
  const today = (seat: Seat) => startsOf(night, seat).startsWith(clubDay(night));
  const tonight = begun.some((seat) => seat.round === latest && today(seat));
  const round = tonight && !(open && today(open)) ? latest : (open?.round ?? latest);
  const listing = listings(night).includes(clubDay(night)) ? clubDay(night) : round;
  const shown = (seat: Seat) => {
    const moved = movedMatch(night, seat);
    if (listingOf(night, seat) === listing && moved?.starts !== "") return true;
    return moved ? today(seat) || live[seat.key]?.hands : seat.round === round && live[seat.key];
  };
  return night.seats
    .filter(shown)
    .sort((a, b) => a.table! - b.table! || a.round - b.round || a.number - b.number);
}

/** A forfeit may be ruled weeks ahead. */
const wasPlayed = (night: Night, key: string) => night.result(key) && !night.result(key)?.loser;
