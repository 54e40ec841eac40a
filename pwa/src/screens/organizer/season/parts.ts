import type { AtDesk } from "../props";

/** What an organizer's snapshot of a season always has. */
export function partsOf({ view }: AtDesk) {
  const { season, league, bench, roster } = view.snapshot;
  const here = roster.entrants.filter(({ status }) => status === "playing");
  return {
    season: season!,
    league: league!,
    bench: bench!,
    playing: here.filter(({ members }) => members.length > 1).map(({ id }) => id),
    /** Those who are here with no partner yet. */
    solos: here.filter(({ members }) => members.length < 2).map(({ id }) => id),
    base: `/desk/e/${view.id}`,
  };
}
