import type { Card } from "../api/types";
import { entrantOf, type Lineup, whoPlayed } from "../scoring/game";
import { membersIn } from "./memberships";
import { isPlayoff } from "./rounds";
import type { EventView } from "./view";

/** Everyone who played, with their team: those seated, and any who left in mid-game. */
export function playersOf(card: Lineup & Pick<Card, "hands">): Map<string, string> {
  const earlier = (card.hands ?? []).flatMap((hand) => Object.entries(whoPlayed(card, hand)));
  const seats = [...earlier, ...card.seats.map((seat) => [seat, seat] as const)];
  return new Map(seats.map(([seat, person]) => [person, entrantOf(card, seat)]));
}

/** Substitutes whose playoff game would wait for the organizer. */
export function unpermitted(
  view: EventView,
  card: Pick<Card, "round" | "seats" | "teams" | "hands">,
): string[] {
  const { bench } = view.snapshot;
  if (!isPlayoff(view, card) || bench?.open_playoffs) return [];
  const eligible = (team: string) => [
    ...membersIn(view, team, card.round),
    ...(bench?.allowed[team] ?? []),
  ];
  return [...playersOf(card)].flatMap(([person, team]) =>
    eligible(team).includes(person) ? [] : [person],
  );
}
