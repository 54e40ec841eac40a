/** How a night that was scanned from the desk's screen finds its place on the server. */
import { send } from "../api/client";
import { type Network, refusalIn } from "../api/network";
import type { Held } from "../storage/held";
import type { Store } from "../storage/store";
import { moveNight, nightOf } from "./sameNight";

export { gather } from "./sameNight";

/** The event's syncer. */
interface Phone {
  held: Held;
  show(changes: Partial<Held>): void;
}

/** The server may not have the code yet, and it allows a whole hall only so many wrong ones. */
const POLLS_AFTER_A_WRONG_CODE = 40;
const resting = new WeakMap<Phone, number>();

/** Gives whether the event can now be synced like any other. Rejects when no answer comes. */
export async function arrive(phone: Phone, store: Store, network: Network): Promise<boolean> {
  const { id, joined, scanned, movedTo } = phone.held.record;
  const answer = movedTo ? { night: movedTo } : await askToJoin(phone, network);
  if (phone.held.record.scanned !== scanned) return false;
  // A phone that the server already knows needs no code, and keeps to the event that it joined.
  if (scanned?.known ? answer.night || answer.refused : answer.night === id) {
    phone.show({ record: await store.record(id, { scanned: undefined }) });
    return true;
  }
  if (answer.night) {
    if (joined) await store.record(answer.night, { joined });
    await moveNight(store, id, answer.night);
    phone.show({ record: await store.record(id), items: [], link: "online" });
  } else phone.show({ link: LINKS[answer.refused ?? ""] ?? "offline" });
  return false;
}

const LINKS: Record<string, Held["link"]> = { revoked: "revoked", no_player: "not_joined" };

/** With neither, there is nothing to do but wait. */
type Answer = { night?: string; refused?: string };

async function askToJoin(phone: Phone, network: Network): Promise<Answer> {
  const { id, joined, scanned, snapshot } = phone.held.record;
  const rest = resting.get(phone) ?? 0;
  resting.set(phone, Math.max(0, rest - 1));
  if (!joined || rest) return { refused: "wrong_code" };
  const { sets } = snapshot!.rules;
  const seen = {
    day: nightOf(snapshot!).day,
    rules: sets[sets.length - 1]!.id,
    replaces: scanned!.replaces,
  };
  const reply = await send(network, "POST", "join/{code}", {
    params: { code: joined.code },
    body: { person: joined.person, event_id: id, scanned: seen },
  });
  if (reply.status === 200) return { night: reply.json?.event_id };
  const code = reply.status < 429 ? refusalIn(reply)?.code : undefined;
  if (code === "wrong_code") resting.set(phone, POLLS_AFTER_A_WRONG_CODE);
  return { refused: code === "not_yet" ? undefined : code };
}
