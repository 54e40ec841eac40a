import type { Card } from "../api/types";
import { entrantOf, type Lineup, whoPlayed } from "../scoring/game";
import type { EventView } from "./view";

/** A team's two players in a round. `view.members` gives its latest. */
export function membersIn(view: EventView, team: string, round: number): string[] {
  const stored = (view.snapshot.season?.memberships ?? []).filter((each) => each.team === team);
  const then = stored.filter(({ first, last }) => first <= round && round <= (last ?? round));
  return then.length ? then.map(({ person }) => person) : view.members(team);
}

/** Everyone who played, with their team: those seated, and any who left in mid-game. */
export function playersOf(card: Lineup & Pick<Card, "hands">): Map<string, string> {
  const earlier = (card.hands ?? []).flatMap((hand) => Object.entries(whoPlayed(card, hand)));
  const seats = [...earlier, ...card.seats.map((seat) => [seat, seat] as const)];
  return new Map(seats.map(([seat, person]) => [person, entrantOf(card, seat)]));
}
