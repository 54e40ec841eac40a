/** A seating code, and a phone that has scanned it. */
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { blankCard, currentGame } from "../src/event/evening";
import { EventView } from "../src/event/view";
import { Assembly } from "../src/qr/frames";
import { keepSeating } from "../src/qr/scannedSeating";
import { seatingCodeOf } from "../src/qr/seatingCode";
import { indexedStore } from "../src/storage/indexed";
import { randomId } from "../src/storage/store";
import { Syncer } from "../src/sync/syncer";
import { viewOf } from "./views";

export const [{ snapshot: played }] = JSON.parse(readFileSync("generated/next_games.json", "utf8"));
export const ME = played.mine.person;
export const atDesk = {
  ...played,
  event: { ...played.event, id: "tonight", starts: "2027-03-04T19:00" },
  results: { games: {} },
  desk: { code: "ACE234", phones: [{ id: "SECRET" }] },
  till: { cash: "SECRET" },
};
export const SEATING = seatingCodeOf(viewOf(atDesk))!;
export const under = (event, more = {}) => ({
  ...SEATING,
  ...more,
  parts: { ...SEATING.parts, event: { ...SEATING.parts.event, ...event } },
});

export function scan(kind, frames) {
  const assembly = new Assembly(kind);
  return frames.map((frame) => assembly.add(frame)).pop().contents;
}

export const viewFrom = ({ held }) => new EventView(held.record.snapshot, held);
export const noSignal = () => Promise.reject(new Error("No signal"));

export function finishedCard(view, more = {}) {
  const card = blankCard(view, currentGame(view)!);
  const hands = Array.from({ length: 8 }, () => ({ result: "made", maker: card.author }));
  return JSON.parse(JSON.stringify({ ...card, revision: 1, hands, ...more }));
}

/** A phone that has scanned the seating and kept score for one game. */
export async function scorekeeper(
  network = noSignal,
  seating = SEATING,
  store = indexedStore(randomId()),
) {
  const syncer = new Syncer(seating.parts.event.id, store, network);
  await keepSeating(store, syncer, seating, ME);
  const card = finishedCard(viewFrom(syncer));
  await syncer.save(card);
  return { store, syncer, card };
}
