/** Making a ruling, and reading a game as the desk sees it: with the rulings not yet sent. */
import type { Card, Ruling, Score } from "../../../api/types";
import { scannedScore } from "../../../desk/scanned";
import type { TableGame } from "../../../event/view";
import { keyOf, parseKey, sameScore, scoreFrom } from "../../../scoring/game";
import { fullestFirst, merge } from "../../../scoring/merge";
import { nameOf } from "../../../scoring/words";
import { randomId, type RulingItem } from "../../../storage/store";
import type { AtDesk } from "../props";

export type Decision = Pick<Ruling, "kind"> &
  Partial<
    Pick<
      Ruling,
      "points" | "loser" | "both" | "keeps_fines" | "saw" | "reason" | "override" | "moves"
    >
  >;

/** Rulings made on this phone that the snapshot does not show yet. */
function unsent({ view, review }: AtDesk, key: string): Ruling[] {
  return view.held.items
    .filter((item): item is RulingItem => item.kind === "ruling" && !item.problem)
    .map((item) => item.body)
    .filter((ruling) => keyOf(ruling) === key && !review.stored.includes(ruling.id));
}

export function pendingRuling(at: AtDesk, key: string): Ruling | undefined {
  const waiting = unsent(at, key);
  return waiting.find(({ id }) => !waiting.some((later) => later.saw?.includes(id)));
}

/** Saved on this phone at once, and sent when there is a signal. */
export function rule(at: AtDesk, game: TableGame, decision: Decision): Promise<void> {
  const file = at.review.games[game.key];
  const rulings = [...(file?.rulings ?? []).map(({ ruling }) => ruling), ...unsent(at, game.key)];
  const saw = [...(file?.cards ?? []).map(({ mark }) => mark), ...rulings.map(({ id }) => id)];
  const { round, number, sides, table } = game;
  const where = at.view.snapshot.movement && table ? { table } : {};
  return at.session.rule({
    id: randomId(),
    round,
    number,
    sides,
    ...where,
    saw,
    reason: "",
    ...decision,
  });
}

/** The rulings that "Withdraw" would strike out. None while a withdrawal waits to be sent. */
export function withdrawable(at: AtDesk, key: string): Ruling[] {
  const pending = pendingRuling(at, key);
  const stored = (at.review.games[key]?.rulings ?? []).map(({ ruling }) => ruling);
  return (pending ? [pending] : stored).filter(decides);
}

/** The rulings that can be put back. */
export function withdrawn(at: AtDesk, key: string): Ruling[] {
  const [pending, file] = [pendingRuling(at, key), at.review.games[key]];
  if (!pending) return file?.withdrawn ?? [];
  const known = [...(file?.rulings ?? []).map(({ ruling }) => ruling), ...unsent(at, key)];
  return decides(pending) ? [] : known.filter(({ id }) => pending.saw?.includes(id));
}

const decides = ({ kind }: Ruling) => kind !== "reopen" && kind !== "withdraw";

/** The finished cards of a game, one for each different score, the fullest first. */
export function versions({ view, review }: AtDesk, key: string): { card: Card; points: Score }[] {
  const found: { card: Card; points: Score }[] = [];
  const cards = (review.games[key]?.cards ?? []).flatMap(({ card, lapsed }) =>
    lapsed ? [] : [card],
  );
  const { claims } = merge(view.rulesFor(parseKey(key).round).scoring, cards);
  const tallied = cards.map((card) => ({ card, tally: view.tally(card) }));
  for (const { card, tally } of fullestFirst(tallied, claims)) {
    const { finished, points } = tally;
    if (finished && !found.some((other) => sameScore(points, other.points)))
      found.push({ card, points });
  }
  return found;
}

export interface Standing {
  words: string;
  look: "" | "good" | "warn" | "bad";
  /** The score that counts, or the one so far. */
  points?: Score;
  over: boolean;
  heardAt?: number;
}

export function standingOf(at: AtDesk, key: string): Standing {
  const { view, review } = at;
  const pending = pendingRuling(at, key);
  if (pending)
    return {
      words: "Saved on phone",
      look: "warn",
      points: pending.points,
      over: decides(pending),
    };
  const result = view.result(key);
  const scanned = !result && scannedScore(view, key);
  if (scanned) return { words: "Saved on phone", look: "warn", points: scanned, over: true };
  const live = view.snapshot.board?.games[key];
  const heardAt = live?.heard_at ?? review.games[key]?.heard_at;
  const base = { points: result?.points, over: !!result, heardAt };
  if (result?.status === "conflict") {
    const words = versions(at, key).length > 1 ? "! Scores differ" : "! Disputed";
    return { ...base, words, look: "bad" };
  }
  if (review.flags.some(({ game }) => game === key))
    return { ...base, words: "! Needs you", look: "bad" };
  if (result?.status === "verified") return { ...base, words: "✓ Verified", look: "good" };
  if (result?.status === "reported") return { ...base, words: "Reported", look: "" };
  if (result) {
    return {
      ...base,
      words: result.loser
        ? `Forfeited by ${result.both ? "both" : nameOf(view.names, result.loser)}`
        : result.points
          ? review.games[key]?.cards.length
            ? "✓ Ruled"
            : "✓ Entered"
          : "Void",
      look: "good",
    };
  }
  const cards = view.snapshot.tally?.cards ?? {};
  if (
    !live &&
    !review.missing.includes(key) &&
    parseKey(key)
      .sides.flat()
      .some((id) => cards[id])
  )
    return { ...base, words: "On players' cards", look: "", over: true };
  if (!live) return { ...base, words: "No score yet", look: "warn" };
  const { hands } = view.rulesFor(view.game(key).round).scoring;
  const words = `Hand ${live.hands + 1}${hands ? ` of ${hands}` : ""}`;
  return { ...base, words, look: "", points: scoreFrom(key, live.points) };
}
