/** Checking someone in, and what the door says afterwards. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { messageOf } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { seated } from "../../../event/traits";
import { listed, plural, withFullStop } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { seatingAt } from "../seating/places";
import { doorList } from "./list";

type Player = Schemas["Player"];

export interface Arrivals {
  /** The last thing that happened, where its own row may not show it. */
  news: string;
  /** By name, the taps that were not saved, and why. */
  failures: ReadonlyMap<string, string>;
  /** Runs a row's request. A failure is told beside the count, so that no row grows. */
  attempt(name: string, work: () => Promise<unknown>): Promise<void>;
  /** Here, and paid if there is a buy-in. Once the tables are set, it goes on to find a seat. */
  checkIn(who: Schemas["NewPlayers"], inSight?: boolean): Promise<void>;
  tell(players: Player[]): void;
}

export function useArrivals({ session, view }: AtDesk): Arrivals {
  const [news, setNews] = useState("");
  const [failures, setFailures] = useState(new Map<string, string>());

  async function attempt(name: string, work: () => Promise<unknown>) {
    try {
      await work();
      setFailures((all) => new Map([...all].filter(([each]) => each !== name)));
    } catch (error) {
      setFailures((all) => new Map(all).set(name, messageOf(error)));
    }
  }
  async function checkIn(who: Schemas["NewPlayers"], inSight = false) {
    const buy_in_cents = view.snapshot.till?.buy_in_cents || undefined;
    const players = await session.call("POST", "players", { body: { ...who, buy_in_cents } });
    const late =
      seated(view) && doorList(session.view.value ?? view).seated && !view.snapshot.closing;
    if (late && players.length === 1) return go(seatingAt(view, "join", players[0]!.id));
    if (!players.length && who.names) return setNews(`✓ Saved ${withFullStop(listed(who.names))}`);
    setNews(inWords(players.filter(({ status }) => !inSight || status === "waiting")));
  }
  return { news, failures, attempt, checkIn, tell: (players) => setNews(inWords(players)) };
}

function inWords(players: Player[]): string {
  const who = (some: Player[]) =>
    some.length > 3 ? plural(some.length, "name") : listed(some.map(({ name }) => name));
  const waiting = players.filter(({ status }) => status === "waiting");
  const seated = players.filter(({ status }) => status !== "waiting");
  return (
    (seated.length ? `✓ Added ${withFullStop(who(seated))} ` : "") +
    (waiting.length ? `The night is full, so ${who(waiting)} went on the waiting list.` : "")
  );
}
