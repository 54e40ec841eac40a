import type { Schemas } from "../../../api/types";
import type { EventView } from "../../../event/view";
import { listed, nameOf } from "../../../scoring/words";
import { byName } from "../seating/places";

const numberOf = (view: EventView, id: string) => view.snapshot.tally?.numbers[id];

/** By number where there are numbers, and by name otherwise. */
export const inCardOrder = (view: EventView, ids: string[]) =>
  byName(view, ids).sort((a, b) => (numberOf(view, a) ?? 999) - (numberOf(view, b) ?? 999));

export const cardTitle = (view: EventView, id: string) =>
  (numberOf(view, id) ? `No. ${numberOf(view, id)} · ` : "") + nameOf(view.fullNames, id);

export const offTheCards = (rounds: number[]) =>
  `The printed cards do not fit round${rounds.length > 1 ? "s" : ""} ${listed(rounds.map(String))}. ` +
  "Read out Who sits where for those.";

export function differenceInWords(view: EventView, found: Schemas["Difference"]): string {
  const { kind, written, scored } = found;
  const { round, table } = view.game(found.game);
  const where = `Round ${round}${table ? `, table ${table}` : ""}:`;
  const have = listed(
    inCardOrder(view, Object.keys(written)).map(
      (id) => `${nameOf(view.names, id)} has ${written[id]}`,
    ),
  );
  return {
    partners: `${where} partners' cards differ. ${have}.`,
    impossible: `${where} no game can end this way. ${have}.`,
    table: `${where} ${have}, but the table's score of ${scored} is the one that counts.`,
    total: `${have} in all, which does not fit the ${scored} from the tables' scores.`,
  }[kind];
}
