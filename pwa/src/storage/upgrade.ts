/** Fills in what a snapshot that an older app stored lacks, until a signal brings the server's. */
import { formatOf, unlistedRound } from "../api/formats";
import type { Format, Snapshot } from "../api/types";
import { matchKeyOf } from "../scoring/game";
import type { EventRecord } from "./store";

function roundsIn({ event, plan, season }: Snapshot, format: Format): Snapshot["rounds"] {
  const named =
    season?.rounds ?? Array.from({ length: event.rounds }, (_, at) => ({ number: at + 1 }));
  const numbers = new Set([...named, ...plan.rounds].map(({ number }) => number));
  const rounds = [...numbers]
    .sort((a, b) => a - b)
    .map((round) => {
      const matches: Record<string, number[]> = {};
      const fixtures = plan.rounds.find(({ number }) => number === round)?.fixtures ?? [];
      fixtures.forEach(({ sides }, at) => (matches[matchKeyOf({ round, sides })] ??= []).push(at));
      const facts = unlistedRound(format, round);
      const name = season?.rounds.find(({ number }) => number === round)?.name ?? facts.name;
      return { ...facts, name, matches: Object.values(matches) };
    });
  return { rounds };
}

/** The tag stays as it was, so the server sends each of these parts at the next poll. */
export function upgraded(record: EventRecord): EventRecord {
  if (!record.snapshot) return record;
  const snapshot = { ...record.snapshot };
  const { event, desk, results, board } = snapshot;
  const format = event.format ?? formatOf(event);
  snapshot.event = { ...event, format, host: event.host ?? "the host" };
  snapshot.rounds ??= roundsIn(snapshot, format);
  if (desk) snapshot.begun ??= { games: Object.keys({ ...results.games, ...board?.games }) };
  return { ...record, snapshot };
}
