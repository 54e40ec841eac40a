/** Keeps one event in step with the server. Storage and network are passed in; no clock is used. */
import { send } from "../api/client";
import { type Network, refusalIn, type Reply } from "../api/network";
import type { Card, Ruling, Snapshot } from "../api/types";
import { withChanges } from "../event/pages";
import { allItems, type Held, type Link } from "../storage/held";
import { type EventRecord, isSynced, type Item, type Store } from "../storage/store";
import { afterReply, isLost, Overtaken, saveCard, type Saving } from "./cards";
import {
  closeDesks,
  isAnothers,
  isDesk,
  organizerIn,
  signedOut,
  signRulings,
  withoutDesk,
} from "./signIns";

const BATCH = 50;
/** In a row. A phone that refuses cookies would otherwise join again at every poll. */
const REJOINS = 5;
/**
 * A desk may yet bring back the name or the event, so a refused phone asks again after this many
 * polls, and then twice as many. Asking at every poll would use up the hall's tries at a code.
 */
const POLLS_BEFORE_ASKING = 20;
export const REFUSALS: string[] = ["not_joined", "revoked", "no_event"] satisfies Link[];

/** A public link is followed like an event, under this prefix, and has nothing to send. */
export const PUBLIC = "public/";

export class Syncer {
  held: Held;
  pollSeconds = 3;
  /** The server's time at the last reply, since a phone's own clock may be a year off. */
  serverTime?: number;
  onChange: (held: Held) => void = () => {};
  /** Called once the desk of every event has been taken off this phone's storage. */
  onSignedOut: () => unknown = () => {};

  /** The next exchange asks about every item, and sends refused ones again. */
  private checkAll = true;
  private rejoinsLeft = REJOINS;
  private refusals = 0;
  private pollsToWait = 0;
  private running?: Promise<void>;
  private again = false;

  constructor(
    readonly event: string,
    private store: Store,
    private network: Network,
  ) {
    this.held = { loaded: false, storage: true, record: { id: event }, items: [], link: "unknown" };
  }

  show(changes: Partial<Held>) {
    const keys = Object.keys(changes) as (keyof Held)[];
    if (keys.every((key) => changes[key] === this.held[key])) return;
    const before = this.held;
    this.held = { ...this.held, ...changes };
    if (changes.items || this.held.record.organizer !== before.record.organizer) {
      const all = changes.items ?? allItems(before);
      this.held.items = all.filter((item) => !isAnothers(item, this.held.record));
      this.held.others = all.filter((item) => isAnothers(item, this.held.record));
    }
    this.onChange(this.held);
  }

  async load(): Promise<void> {
    try {
      const [record, items] = await Promise.all([
        this.store.record(this.event),
        this.store.edit(this.event, () => ({})),
      ]);
      // With no signal, the snapshot that another window stored may be the newer one.
      const ours = this.held.link === "online" && this.held.record.snapshot;
      const latest = ours || record.snapshot || this.held.record.snapshot;
      const snapshot = record.organizer === null ? withoutDesk(latest) : latest;
      // The desk was closed elsewhere, so what the server last said here is out of date.
      const link = snapshot === latest ? this.held.link : "unknown";
      this.show({ loaded: true, storage: true, record: { ...record, snapshot }, items, link });
    } catch {
      this.show({ loaded: true, storage: false });
    }
  }

  /** Resolves once the card is on the phone's storage. Only then is it drawn. */
  async save(card: Card, options?: Omit<Saving, "known">): Promise<void> {
    const known = this.held.loaded && this.held.storage ? () => allItems(this.held) : undefined;
    const { items, saved } = await saveCard(this.store, this.event, card, { ...options, known });
    this.show({ items, storage: true });
    if (!saved) throw new Overtaken();
  }

  async rule(body: Ruling): Promise<void> {
    const by = this.held.record.organizer ?? undefined;
    const item: Item = { kind: "ruling", id: body.id, event: this.event, body, stored: 0, by };
    this.show({ items: await this.store.edit(this.event, () => ({ put: [item] })) });
  }

  /** Gives up on another organizer's ruling, or on an item that the server has refused and kept. */
  async discard(id: string): Promise<void> {
    const stuck = (item: Item) =>
      item.id === id && (!!item.problem || isAnothers(item, this.held.record));
    const decide = (items: Item[]) => ({ remove: items.some(stuck) ? [id] : [] });
    this.show({ items: await this.store.edit(this.event, decide) });
  }

  /** The screen is not held up by storage for this: none of it is a score. */
  async remember(changes: Partial<EventRecord>): Promise<void> {
    this.show({ record: { ...this.held.record, ...changes } });
    await this.store.record(this.event, changes).catch(() => {});
  }

  /** One exchange at a time. Resolves after an exchange that began later than this call. */
  sync({ checkAll = false } = {}): Promise<void> {
    this.checkAll ||= checkAll;
    this.again = true;
    return (this.running ??= this.run().finally(() => (this.running = undefined)));
  }

  private async run(): Promise<void> {
    if (!this.held.loaded || !this.held.storage) await this.load();
    // A server that neither stores nor refuses an item must not keep the phone spinning.
    for (let turns = 0; this.again && turns < 20; turns++) {
      this.again = false;
      try {
        await this.exchange();
      } catch {
        this.show({ link: "offline", trouble: undefined });
      }
    }
  }

  private async exchange(): Promise<void> {
    if (this.held.record.scanned || this.held.record.movedTo) {
      const { arrive } = await import("./arriving");
      if (!(await arrive(this, this.store, this.network))) return;
    }
    const { items, record } = this.held;
    if (record.phoneOnly) return;
    const due = items.filter((item) => !isSynced(item) && (this.checkAll || !item.problem));
    const since = record.snapshot?.tag ?? "";
    if (due.length || (this.checkAll && items.length)) return this.send(items, due, since);
    const reply = await this.poll(since);
    if (reply.status === 304 && reply.header("Poll-Seconds")) return this.heard(reply);
    if (reply.status !== 200 || !reply.json) return this.refused(reply);
    const snapshot = withChanges(record.snapshot, reply.json);
    await this.heard(reply);
    await this.adopt(snapshot);
    if (this.held.items.some((item) => isLost(item, snapshot))) this.checkAll = this.again = true;
  }

  private poll(since: string) {
    const headers: Record<string, string> = since ? { "If-None-Match": `"${since}"` } : {};
    const asking = { headers, query: { changes: "", pages: "true" } };
    const { event, network } = this;
    return event.startsWith(PUBLIC)
      ? send(network, "GET", "public/{public_id}/snapshot", {
          ...asking,
          params: { public_id: event.slice(PUBLIC.length) },
        })
      : send(network, "GET", "events/{event_id}/snapshot", {
          ...asking,
          params: { event_id: event },
        });
  }

  private async send(asked: Item[], due: Item[], since: string): Promise<void> {
    const held = this.held.record.snapshot;
    const sent = [...due].sort((a, b) => Number(!!a.problem) - Number(!!b.problem)).slice(0, BATCH);
    const bodies = (kind: string) => sent.filter((item) => item.kind === kind).map((i) => i.body);
    const holding = asked.map((item) => item.id);
    const organizer = this.held.record.organizer?.id;
    const body = {
      cards: bodies("card"),
      rulings: bodies("ruling"),
      scanned: bodies("scanned"),
      holding,
      since,
      organizer,
      pages: true,
    };
    const reply = await send(this.network, "POST", "events/{event_id}/sync", {
      params: { event_id: this.event },
      body,
    });
    const synced = reply.json;
    if (reply.status !== 200 || !synced) return this.refused(reply);
    const snapshot = withChanges(held, synced.snapshot);
    this.checkAll = false;
    await this.heard(reply);
    const items = await this.store
      .edit(this.event, (now) => afterReply(now, asked, sent, synced, snapshot))
      .catch(() => undefined);
    this.show(items ? { items } : { storage: false });
    await this.adopt(snapshot);
    if (items && this.held.items.some((item) => !isSynced(item) && !item.problem))
      this.again = true;
  }

  private async heard(reply: Reply) {
    this.pollSeconds = Number(reply.header("Poll-Seconds")) || this.pollSeconds;
    this.serverTime = Date.parse(reply.header("Date") ?? "") || this.serverTime;
    const [organizer, { record }] = [organizerIn(reply), this.held];
    if (!organizer) await this.signedOut();
    else if (organizer.id !== record.organizer?.id) {
      const items = await signRulings(this.store, this.event, organizer).catch(() => undefined);
      if (items) this.show({ items });
      await this.remember({ organizer });
      if (this.held.items.length) this.checkAll = this.again = true;
    }
    this.show({ link: "online", trouble: undefined });
  }

  private async signedOut() {
    if (!isDesk(this.held.record)) return;
    await closeDesks(this.store).catch(() => {});
    await this.remember(signedOut(this.held.record.snapshot));
    await this.load();
    this.onSignedOut();
  }

  private async adopt(snapshot: Snapshot) {
    const { snapshot: before, scanned } = this.held.record;
    // A slow reply must not undo a seating that has been scanned meanwhile.
    if (scanned) return;
    if (snapshot.tag !== before?.tag) await this.remember({ snapshot });
    // A card refused for naming an unknown player, or a ruling sent while signed out, may pass now.
    const changed = snapshot.roster !== before?.roster || !snapshot.desk !== !before?.desk;
    if (changed && this.held.items.some((item) => item.problem)) this.checkAll = true;
    if (snapshot.mine) this.rejoinsLeft = REJOINS;
    else await this.rejoin();
  }

  /** A refusal never clears the phone. Anything but the server's own refusal is no signal. */
  private async refused(reply: Reply) {
    const { code = "", message } = refusalIn(reply) ?? {};
    if (code === "not_joined" || code === "revoked") await this.signedOut();
    if (code !== "revoked" && REFUSALS.includes(code) && (await this.rejoin())) return;
    const trouble = code === "not_stored" ? message : undefined;
    this.show({ link: REFUSALS.includes(code) ? (code as Link) : "offline", trouble });
  }

  /** A server restored from a backup may not know this phone. */
  private async rejoin(): Promise<boolean> {
    const { joined } = this.held.record;
    if (!joined || !this.rejoinsLeft || this.pollsToWait-- > 0) return false;
    const body = { person: joined.person, event_id: this.event };
    const reply = await send(this.network, "POST", "join/{code}", {
      params: { code: joined.code },
      body,
    });
    const back = reply.json?.event_id === this.event;
    if (back) {
      this.rejoinsLeft--;
      this.checkAll = this.again = true;
    } else if (reply.status < 429 && refusalIn(reply))
      this.pollsToWait = POLLS_BEFORE_ASKING << this.refusals++;
    return back;
  }
}
