import type { AtDesk } from "../props";

/** What an organizer's snapshot of a season always has. */
export function partsOf({ view }: AtDesk) {
  const { season, league, bench, roster } = view.snapshot;
  return {
    season: season!,
    league: league!,
    bench: bench!,
    playing: roster.entrants.filter(({ status }) => status === "playing").map(({ id }) => id),
    base: `/desk/e/${view.id}`,
  };
}
