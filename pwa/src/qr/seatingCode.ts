/**
 * The code that the desk shows: the parts of a night's snapshot that every player is sent. Both
 * ends put it through one schema, which drops whatever it does not name.
 */
import * as v from "valibot";
import type { Snapshot } from "../api/types";
import type { EventView } from "../event/view";
import { parseKey } from "../scoring/game";
import { damaged } from "./frames";
import { byId, id, many, text, whole } from "./shapes";

const maybe = v.optional;
const MAX_PEOPLE = 1000;
const name = text(200);
const words = text(2000);
const key = text(40);
const round = whole(1, 999);
const count = whole(0, 1e9);
const points = whole(-1e6, 1e6);
const starts = v.pipe(v.string(), v.regex(/^(\d{4}-\d\d-\d\d(T\d\d:\d\d)?)?$/));
const stage = v.picklist(["rotation", "winners_move", "sit_anywhere", "round_robin", "bracket"]);
const kind = v.picklist(["night", "tournament"]);
const people = many(id, MAX_PEOPLE);

const event = v.object({
  id,
  kind,
  format: v.object({
    name: kind,
    entrants: v.picklist(["singles", "pairs"]),
    calendar: v.literal("day"),
    stages: many(stage, 2, 1),
  }),
  name,
  club: name,
  host: name,
  place: words,
  contact: words,
  starts,
  rounds: round,
  public_id: key,
  closed_at: v.null(),
});

const status = v.picklist(["expected", "playing", "waiting", "left"]);
const roster = v.object({
  entrants: many(v.object({ id, status, members: many(id, 2, 1) }), MAX_PEOPLE),
  names: byId(name),
  short_names: byId(name),
  aliases: byId(id),
});

const sides = v.union([many(many(id, 2, 2), 2, 2), many(many(id, 1, 1), 3, 2)]);
const fixtures = many(v.object({ table: whole(0, 999), number: whole(1, 9), sides }), 200);
const plan = v.object({
  id,
  rounds: many(v.object({ number: round, fixtures, byes: people, waiting: maybe(people) }), 100, 1),
});

const matches = many(many(count, 9, 1), 200);
const rounds = v.object({
  rounds: many(v.object({ number: round, name, stage, ranked: v.boolean(), matches }), 100),
});

const gain = whole(0, 99);
const scoring = v.object({
  hands: gain,
  target: whole(0, 999),
  bell: v.boolean(),
  steal_deal: v.boolean(),
  rows: v.record(
    key,
    v.object({ actor: gain, partner: gain, others: gain, actor_fine: count, partner_fine: count }),
  ),
  redeals: v.record(
    key,
    v.object({ label: name, counts: v.boolean(), next_dealer: v.boolean(), dealer_fine: count }),
  ),
  steps: v.record(key, many(many(gain, 4), 100)),
  max_hands: whole(1, 200),
});

const ruleSet = v.object({
  id,
  from_round: round,
  changes: maybe(many(words, 100)),
  name,
  minutes: count,
  bye_points: count,
  first_dealer: v.picklist(["left_of_scorekeeper", "black_jack"]),
  ranking: many(key, 20, 1),
  scoring,
  book: many(v.object({ title: name, lines: many(words, 100), basics: v.boolean() }), 40),
  referee: v.object({
    suits: v.record(key, v.record(key, many(text(2), 24))),
    natural_trump: v.boolean(),
    grounds: many(key, 20),
    sentences: v.record(key, words),
    canadian_loner: maybe(v.boolean(), false),
    poor_hand: maybe(v.object({ ranks: many(key, 8), count }), { ranks: [], count: 3 }),
  }),
});

const result = v.object({
  status: v.picklist(["playing", "reported", "verified", "conflict", "ruled"]),
  points: maybe(many(points, 4)),
  held: maybe(v.boolean()),
  loser: maybe(id),
  both: maybe(v.boolean()),
});
const gameKey = v.pipe(v.string(), v.regex(/^\d{1,3}\.\d\.[\w~-]{1,170}$/));

const line = v.object({
  entrant: id,
  rank: count,
  shared: v.boolean(),
  place: maybe(key),
  move: points,
  points,
  points_against: points,
  games: count,
  games_won: count,
  settled_by: v.nullable(key),
  figure: maybe(key),
});
const standings = v.object({
  round: count,
  waiting: count,
  moved_in: maybe(count),
  cup_cents: count,
  lines: many(line, MAX_PEOPLE),
  pools: maybe(many(v.object({ name, lines: many(line, MAX_PEOPLE) }), 16)),
  adjustments: many(v.object({ entrant: id, points, reason: words }), 500),
});

const movement = v.object({
  partners_stay: v.boolean(),
  rounds: many(
    v.object({
      number: round,
      tables: many(round, 200),
      after: byId(many(round, 2, 2)),
      heading: byId(round),
      takes: byId(id),
    }),
    100,
  ),
  undecided: many(gameKey, 2000),
  behind: byId(count),
});

const CODE = v.object({
  code: v.pipe(v.string(), v.regex(/^([A-Z0-9]{6})?$/)),
  replaces: maybe(id),
  parts: v.object({
    event,
    roster,
    plan,
    rounds,
    rules: v.object({ sets: many(ruleSet, 50, 1) }),
    results: v.object({ games: v.record(gameKey, result) }),
    standings,
    movement: maybe(movement),
    bench: maybe(v.object({ people, allowed: byId(people), open_playoffs: v.boolean() })),
    series: maybe(v.object({ id, public_id: key, starts, race: v.boolean(), off: v.boolean() })),
  }),
});

export interface SeatingCode {
  /** The join code. A night with no server has none. */
  code: string;
  /** The id of the server's seating, while the desk's is newer. */
  replaces?: string;
  parts: Omit<Snapshot, "tag" | "parts">;
}

/** Throws `BadCode`. */
export function readSeatingCode(contents: unknown): SeatingCode {
  const read = v.safeParse(CODE, contents, { abortEarly: true });
  if (!read.success || !holdsTogether(read.output.parts)) throw damaged();
  return read.output;
}

/** Screens take for granted that one part names only what another has. */
function holdsTogether({
  event,
  roster,
  plan,
  rounds,
  results,
  bench,
}: SeatingCode["parts"]): boolean {
  const seated = plan.rounds.flatMap(({ fixtures }) =>
    fixtures.flatMap(({ sides }) => sides.flat()),
  );
  const scored = Object.keys(results.games).flatMap((each) => parseKey(each).sides.flat());
  const tables = (round: number) => plan.rounds.find(({ number }) => number === round)?.fixtures;
  const pairs = event.format.entrants === "pairs";
  const ofTeams = ({ sides }: { sides: string[][] }) => sides.flat().length === 2;
  return (
    pairs === !!bench &&
    plan.rounds.every(({ fixtures }) => fixtures.every((each) => ofTeams(each) === pairs)) &&
    [...roster.entrants.flatMap((each) => [each.id, ...each.members]), ...seated, ...scored].every(
      (each) => typeof roster.names[each] === "string",
    ) &&
    rounds.rounds.every(({ number, matches }) => matches.flat().every((at) => tables(number)?.[at]))
  );
}

/** For a night that is seated and not closed. Nothing for one past the limits of a code. */
export function seatingCodeOf({ snapshot, held }: EventView): SeatingCode | undefined {
  const onServer = held.record.snapshot?.plan.id;
  const read = v.safeParse(CODE, {
    code: snapshot.desk?.code ?? "",
    replaces: onServer && onServer !== snapshot.plan.id ? onServer : undefined,
    parts: snapshot,
  });
  return read.success ? read.output : undefined;
}
