import type { EventView } from "./view";

/** A team's two players in a round. `view.members` gives its latest. */
export function membersIn(view: EventView, team: string, round: number): string[] {
  const stored = (view.snapshot.season?.memberships ?? []).filter((each) => each.team === team);
  const then = stored.filter(({ first, last }) => first <= round && round <= (last ?? round));
  return then.length ? then.map(({ person }) => person) : view.members(team);
}
