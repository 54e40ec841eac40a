/** What the screens ask about an event: the snapshot, with this phone's own cards laid over it. */
import { unlistedRound } from "../api/formats";
import type {
  Card,
  Format,
  Names,
  RoundFacts,
  RuleSet,
  Schemas,
  Score,
  Snapshot,
  Stage,
} from "../api/types";
import { type Game, keyOf, keyOfCard, matchKeyOf, parseKey, scoreFrom } from "../scoring/game";
import { merge, type Merged } from "../scoring/merge";
import { remembered } from "../scoring/remembered";
import { hasPlay, type Tally, tallyOrBlank } from "../scoring/tally";
import { handedIn, type Held } from "../storage/held";
import { type CardItem, isSynced } from "../storage/store";
import { joined } from "./pages";

export interface TableGame extends Game {
  key: string;
  /** Round 3, Week 3, Semi-finals or Final. */
  roundName: string;
  /** The same for every game of one match. */
  match: string;
  /** Unknown for a game that is not in the seating in force. */
  table?: number;
  /** No game of its round has a second. */
  only?: boolean;
}

export type Result = Omit<Schemas["Result"], "points"> & { points?: Score };

/** Every saved hand makes a new `EventView` of the same snapshot. */
const read = remembered((stored: Snapshot) => ({
  snapshot: joined(stored),
  games: gamesIn(stored),
}));

function gamesIn({ plan, rounds }: Snapshot): TableGame[] {
  return rounds.rounds.flatMap(({ number: round, name: roundName, matches }) => {
    const fixtures = plan.rounds.find(({ number }) => number === round)?.fixtures ?? [];
    const only = fixtures.every(({ number }) => number < 2);
    return matches
      .flatMap((places) => {
        const games = places.map((at) => ({ ...fixtures[at]!, round, roundName, only }));
        const match = matchKeyOf(games[0]!);
        return games.map((game) => ({ ...game, key: keyOf(game), match }));
      })
      .sort((a, b) => a.number - b.number || a.table - b.table);
  });
}

export class EventView {
  readonly id: string;
  readonly snapshot: Snapshot;
  readonly format: Format;
  /** The entrants are fixed pairs, and not single players. */
  readonly pairs: boolean;
  /** The rounds are a week apart, and not all on one day. */
  readonly weekly: boolean;
  /** Short, and no two alike in the event: "Margaret V." */
  readonly names: Names;
  /** For where people are found or paid: the door, the envelopes, the winner. */
  readonly fullNames: Names;
  /** Every game of the seating in force, in order of play. */
  readonly games: TableGame[];
  /** This phone's cards. */
  readonly items: CardItem[];
  /** The person on this phone, and the entrant that they play for. */
  readonly person?: string;
  readonly entrant?: string;
  private readonly merges = new Map<string, Merged>();
  private played?: string[];

  constructor(
    stored: Snapshot,
    readonly held: Held,
  ) {
    const { snapshot, games } = read(stored);
    this.snapshot = snapshot;
    this.games = games;
    this.id = snapshot.event.id;
    this.format = snapshot.event.format;
    this.pairs = this.format.entrants === "pairs";
    this.weekly = this.format.calendar === "weekly";
    this.person = snapshot.mine?.person;
    this.entrant = snapshot.mine?.entrant ?? undefined;
    const cards = held.items.filter((item): item is CardItem => item.kind === "card");
    this.items = withAliases(cards, snapshot.roster.aliases);
    const guests = this.items.map((item) => item.body.guests);
    this.fullNames = Object.assign({}, ...guests, snapshot.roster.names);
    this.names = { ...this.fullNames, ...snapshot.roster.short_names };
  }

  /** It is run with no server. */
  get phoneOnly(): boolean {
    return !!this.held.record.phoneOnly;
  }

  has(stage: Stage): boolean {
    return this.format.stages.includes(stage);
  }

  round(number: number): RoundFacts {
    const listed = this.snapshot.rounds.rounds.find((each) => each.number === number);
    return listed ?? unlistedRound(this.format, number);
  }

  game(key: string): TableGame {
    return this.games.find((game) => game.key === key) ?? this.unplanned(parseKey(key));
  }

  /** A game that the seating in force may not have, as from an old seating or a preview. */
  unplanned({ round, number, sides }: Game): TableGame {
    const game = { round, number, sides };
    const key = keyOf(game);
    return {
      ...game,
      key,
      table: this.snapshot.movement && this.merged(key).standing[0]?.card.table,
      match: matchKeyOf(game),
      roundName: this.round(round).name,
    };
  }

  /** The keys of the games that the server says have begun. Only the desk is told. */
  get begun(): string[] {
    return this.snapshot.begun?.games ?? [];
  }

  rulesFor(round: number): RuleSet {
    const { sets } = this.snapshot.rules;
    return [...sets].reverse().find((set) => set.from_round <= round) ?? sets[0]!;
  }

  /** A card keeps the rules that it was played under. */
  rulesOf(card: Card): RuleSet {
    return (
      this.snapshot.rules.sets.find((set) => set.id === card.rules) ?? this.rulesFor(card.round)
    );
  }

  tally(card: Card): Tally {
    return tallyOrBlank(this.rulesOf(card).scoring, card);
  }

  /** The server's verdict, once a game is no longer simply being played. */
  result(key: string): Result | undefined {
    const result = this.snapshot.results.games[key];
    return result && { ...result, points: result.points && scoreFrom(key, result.points) };
  }

  /** What a game's cards come to, this phone's unsent ones among them. Rulings are not in it. */
  merged(key: string): Merged {
    if (!this.merges.has(key)) {
      const elsewhere = this.storedCards.filter((card) => !this.itemOf(card));
      const cards = [...this.items.map((item) => item.body), ...elsewhere].filter(
        (card) => keyOfCard(card) === key && this.isAdmitted(card),
      );
      this.merges.set(key, merge(this.rulesFor(parseKey(key).round).scoring, cards));
    }
    return this.merges.get(key)!;
  }

  /** A card from someone not at the table, or under other rules, waits for the organizer. */
  isAdmitted(card: Card): boolean {
    const [its, due] = [this.rulesOf(card).scoring, this.rulesFor(card.round).scoring];
    const seated = card.author === "desk" || card.seats.includes(card.author);
    return seated && (its === due || JSON.stringify(its) === JSON.stringify(due));
  }

  hasUnsent(key: string): boolean {
    return this.items.some((item) => !isSynced(item) && keyOfCard(item.body) === key);
  }

  /** Whether all that this phone has still to send for a game has been shown to the desk. */
  isShown(key: string): boolean {
    return handedIn(
      this.held,
      this.items.filter((item) => keyOfCard(item.body) === key),
    );
  }

  /** The server's verdict or, while this phone has a card to send, what it will be. */
  verdict(key: string): Result | undefined {
    const result = this.result(key);
    if (result?.status === "ruled" || !this.hasUnsent(key)) return result;
    const { status, points } = this.merged(key);
    return status === "playing" ? undefined : { status, points };
  }

  members(entrant: string): string[] {
    return this.snapshot.roster.entrants.find((each) => each.id === entrant)?.members ?? [entrant];
  }

  private get storedCards(): Card[] {
    return (this.snapshot.mine?.cards ?? []).filter((each) => !each.barred).map(({ card }) => card);
  }

  /** My card for a game: this phone's, unless my other phone has carried it on. */
  myCard(key: string): Card | undefined {
    const mine = (card: Card) => card.author === this.person && keyOfCard(card) === key;
    const local = this.items.map((item) => item.body).filter(mine);
    const elsewhere = this.storedCards.filter((card) => mine(card) && !this.itemOf(card));
    const all = [...local, ...elsewhere];
    const carriedOn = (card: Card) =>
      all.some((other) =>
        other.replaces?.some((r) => r.id === card.id && r.revision >= card.revision),
      );
    return all.find((card) => !carriedOn(card));
  }

  itemOf(card: Card): CardItem | undefined {
    return this.items.find((item) => item.id === card.id);
  }

  /** The keys of the games that I have a card in or that a card seats me in. */
  get playedKeys(): string[] {
    if (this.played) return this.played;
    const cards = [...this.items.map((item) => item.body), ...this.storedCards];
    const ours = cards.filter((card) => card.seats.includes(this.person ?? ""));
    // Where the pad asks who is at the table, the answer is my game until another has hands.
    const counts = (card: Card) =>
      hasPlay(card) ||
      (card.table! >= 0 && !ours.some((other) => other.round >= card.round && hasPlay(other)));
    return (this.played = [...new Set(ours.filter(counts).map(keyOfCard))]);
  }
}

/** After the organizer merges one person entered twice, earlier cards still name the other entry. */
function withAliases(items: CardItem[], aliases: Names): CardItem[] {
  if (!Object.keys(aliases).length) return items;
  const rename = (quoted: string, id: string) =>
    aliases[id]?.length ? `"${aliases[id]}"` : quoted;
  return JSON.parse(JSON.stringify(items).replace(/"([a-z0-9]{10,})"/g, rename));
}
