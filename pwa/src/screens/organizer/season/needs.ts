import { type Match, matchesOf, versus } from "../../../event/matches";
import { isPlayoff, roundName } from "../../../event/rounds";
import { isAhead, movedMatch } from "../../../event/season";
import { listed, nameOf, withFullStop } from "../../../scoring/words";
import type { AtDesk, Need } from "../props";
import { clashesOf } from "./clashes";
import { partsOf } from "./parts";

/** Why the schedule no longer fits the teams. Empty while it does. */
export function misfit(at: AtDesk): string {
  const { league, season, playing } = partsOf(at);
  const names = (teams: string[]) => listed(teams.map((team) => nameOf(at.view.names, team)));
  const added = playing.filter((team) => !league.scheduled.includes(team));
  const gone = league.scheduled.filter((team) => !playing.includes(team));
  if (season.bracket || league.next_week > at.view.snapshot.event.rounds) return "";
  return [
    added.length && `The schedule has no matches yet for ${withFullStop(names(added))}`,
    gone.length && `${names(gone)} left, so their opponents have byes.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The top teams as they would be seeded now, if those are not the seeds. */
export function seedsChanged(at: AtDesk): boolean {
  const { league, season } = partsOf(at);
  const seeds = season.bracket?.seeds ?? [];
  const now = league.seeding.flatMap((level) => level.map(() => level));
  const { way, pools = 1 } = at.view.format.play ?? {};
  // Seeds from pools or by lot are in another order, so only who is in can be compared.
  const moved = (team: string, place: number) =>
    way === "bracket" || pools > 1
      ? !now.slice(0, seeds.length).flat().includes(team)
      : !now[place]?.includes(team);
  return (
    !league.playoffs_begun &&
    (seeds.some(moved) || (way === "bracket" && seeds.length > 0 && now.length > seeds.length))
  );
}

export function seasonNeeds(at: AtDesk): Need[] {
  const { view, review } = at;
  if (!view.snapshot.league || view.snapshot.event.closed_at) return [];
  const { season, league } = partsOf(at);
  const needs: Need[] = [];
  const need = (text: string, action: string, section: string) =>
    needs.push({ text, action, section });
  if (misfit(at)) need(misfit(at), "Re-schedule", "schedule/mend");
  for (const person of league.banned)
    need(
      `${nameOf(view.names, person)} is banned, and is still on a team.`,
      "Replace the player",
      "teams",
    );

  const inTwoPlaces = (match: Match) =>
    clashesOf(view, match).some(({ kind }) => kind === "two_places");
  const missing = new Set(review.missing);
  for (const match of matchesOf(view.games.filter(({ key }) => missing.has(key)))) {
    const title = `${roundName(view, match.round)}, ${versus(view, match.sides.flat())}`;
    const page = `schedule/match/${match.key}`;
    const moved = movedMatch(view, match);
    const gone = match.sides.flat().find((team) => season.withdrawn[team]);
    if (gone) need(`${title}: ${nameOf(view.names, gone)} left.`, "Rule a forfeit", page);
    else if (season.bracket && !isPlayoff(view, match)) continue;
    else if (moved && !moved.starts) need(`${title} has no new date.`, "Set the date", page);
    else if (moved && isAhead(view, match) && inTwoPlaces(match))
      need(`${title} puts a team in two places at once.`, "Check the date", page);
    else if (view.weekly && !moved && match.round < league.next_week - 1)
      need(`${title} is missing a score.`, "See the match", page);
  }

  const { solos } = partsOf(at);
  if (solos.length && view.games.length) {
    const who = listed(solos.map((id) => nameOf(view.names, id)));
    if (solos.length > 1 && !season.bracket)
      need(`${who} have no partner.`, "Pair them by lot", "draw");
    else
      need(`${who} cannot play with no partner.`, "Name a partner, or take off the list", "teams");
  }
  const lastWeek = view.games.some(({ round }) => round === view.snapshot.event.rounds);
  if (view.weekly && view.has("bracket") && !season.bracket && lastWeek && !league.unsettled)
    need("Every week has been played.", "Start the playoffs", "playoffs");
  if (seedsChanged(at))
    need(
      view.has("round_robin") || view.weekly
        ? "The standings changed after the seeding."
        : "The teams have changed since the draw.",
      "See the seeds",
      "playoffs",
    );
  for (const { name, matches } of season.bracket?.rounds ?? []) {
    for (const { pending } of matches) {
      if (!pending) continue;
      const text = `${name}: ${versus(view, pending)} began before a winner was corrected.`;
      need(text, "Let it stand, or replay", "playoffs");
    }
  }
  if (review.flags.some(({ concern }) => concern === "substitute"))
    need("A playoff substitute has no permission.", "Allow the substitute", "playoffs");
  return needs;
}
