/**
 * Plays one whole night. What happens at the tables comes from one seeded stream and the faults
 * from another, so the same night can be played with and without them.
 */
import type { Card, Hand } from "../../src/api/types";
import { confirming, copyOf, scoreToCheck } from "../../src/event/answers";
import { blankCard, nextRevision } from "../../src/event/evening";
import { othersCard } from "../../src/event/table";
import type { TableGame } from "../../src/event/view";
import { sameScore } from "../../src/scoring/game";
import { tally } from "../../src/scoring/tally";
import { type Decision, rule } from "../../src/screens/organizer/games/rulings";
import { isSynced, revisionOf } from "../../src/storage/store";
import { Chance, seedIds } from "./chance";
import { line, Phone, Wifi } from "./hall";

const YEAR_MS = 365 * 86_400_000;

class Evening {
  private tables: Chance;
  readonly wifi: Wifi;
  private deskLine;
  private event;
  private desk!: Phone;
  private phones = new Map<string, Phone>();
  /** Each item's last save, noted as it is made, whatever the phone does with it later. */
  private saved = new Map<string, { phone: Phone; revision: number }>();
  /** The true score of each game that has a card. */
  private truth = new Map<string, Record<string, number>>();
  private decided = new Map<string, Decision>();

  constructor(
    private site: string,
    private seed: number,
    faulty: boolean,
  ) {
    this.tables = new Chance(seed);
    this.wifi = new Wifi(new Chance(-seed - 7), faulty);
    this.deskLine = line(site);
    seedIds(seed);
  }

  private control = (order: string) =>
    fetch(`${this.site}/simulation/${order}`, { method: "POST" });

  private async call(method: string, path: string, body?: unknown) {
    const full = this.event ? `events/${this.event.id}/${path}` : path;
    const { status, json } = await this.deskLine(method, full, { body });
    if (status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(json)}`);
    return json as any;
  }

  private async phoneFor(person?: string): Promise<Phone> {
    const clockError = this.wifi.strikes("wrong clock", 0.3)
      ? this.wifi.chance.pick([-1, 1]) * YEAR_MS
      : 0;
    const phone = new Phone(
      this.event.id,
      person ? line(this.site) : this.deskLine,
      this.wifi,
      clockError,
    );
    await phone.open();
    if (person) {
      await phone.line("POST", `join/${this.event.code}`, { body: { person } });
      await phone.syncer.remember({ joined: { code: this.event.code, person } });
      this.phones.set(person, phone);
    }
    while (!phone.syncer.held.record.snapshot) await phone.sync();
    return phone;
  }

  async play() {
    const { tables } = this;
    await this.control(`start/${this.seed}`);
    const club = { name: "Club", time_zone: "UTC" };
    await this.call("POST", "organizers", {
      name: "Marge",
      email: "m@example.org",
      password: "right bower",
      club,
    });
    const rounds = tables.between(4, 8);
    this.event = await this.call("POST", "events", { name: "Night", rounds });
    const names = Array.from({ length: tables.between(8, 17) }, (_, at) => `Player ${at}`);
    const players = (await this.call("POST", "players", { names })).map(({ id }) => id);
    await this.call("POST", "plans", { seed: this.seed });
    const [late] = await this.call("POST", "players", { names: ["Late"] });
    await this.control("backup");
    this.desk = await this.phoneFor();
    for (const person of [...players, late.id]) await this.phoneFor(person);

    const reseatAt = tables.between(2, rounds - 1);
    for (let round = 1; round <= rounds; round++) {
      if (round === reseatAt) {
        const leave = tables.odds(0.6) ? [tables.pick(players)] : [];
        await this.reseat({ first_round: round, join: [late.id], leave });
      }
      const { plan } = await this.call("GET", "snapshot");
      const games: TableGame[] = plan.rounds[round - 1].fixtures.map((fixture) => ({
        ...this.desk.view.unplanned({ ...fixture, round }),
        table: fixture.table,
      }));
      if (round === rounds && tables.odds(0.5)) {
        // Nobody hears of this swap, so the round is played from the old seating.
        await this.reseat({
          swap: { round, players: games.slice(0, 2).map(({ sides }) => sides[0]![0]) },
        });
      }
      await this.playRound(games);
    }
    return this.settle();
  }

  /** These calls are a script's, which no desk keeps, so a backup follows each. */
  private async reseat(change: object) {
    const asked = { ...change, seed: this.seed };
    const { token } = await this.call("POST", "seating/preview", asked);
    await this.call("POST", "seating", { ...asked, token });
    await this.control("backup");
  }

  private async playRound(games: TableGame[]) {
    const tables = games.map((game) =>
      this.playGame(game, new Chance(this.tables.between(0, 2 ** 30))),
    );
    while (tables.length) {
      const table = this.wifi.chance.pick(tables);
      if ((await table.next()).done) tables.splice(tables.indexOf(table), 1);
      if (this.wifi.strikes("backup", 0.01)) await this.control("backup");
      if (this.wifi.strikes("server restored", 0.012)) await this.control("restore");
      if (this.wifi.faulty && this.wifi.chance.odds(0.3)) {
        await this.wifi.chance.pick([this.desk, ...this.phones.values()]).sync();
      }
    }
  }

  /** A tap, which may fall while a request is out, and may be followed by the app closing. */
  private async act(phone: Phone, tap: () => Promise<unknown>) {
    phone.meanwhile = async () => {
      await tap();
      for (const item of phone.syncer.held.items)
        this.saved.set(item.id, { phone, revision: revisionOf(item) });
    };
    if (this.wifi.strikes("tap in mid-request", 0.15)) await phone.sync();
    await phone.catchUp();
    if (this.wifi.strikes("app closed", 0.05)) await phone.open();
    if (this.wifi.faulty && this.wifi.chance.odds(0.5)) await phone.sync();
  }

  private write(phone: Phone, game: TableGame, edit: (card: Card) => Card) {
    return this.act(phone, () => {
      const base = phone.view.myCard(game.key) ?? blankCard(phone.view, game);
      return phone.syncer.save(nextRevision(phone.view, base, edit(base)));
    });
  }

  private ruleOn(game: TableGame, decision: Decision) {
    const { desk } = this;
    this.decided.set(game.key, decision);
    const session = { rule: (ruling) => desk.syncer.rule(ruling) };
    return this.act(desk, () =>
      rule({ session, view: desk.view, review: desk.view.snapshot.review } as any, game, decision),
    );
  }

  private async *playGame(game: TableGame, chance: Chance) {
    const players = game.sides.flat();
    const deal = (): Hand => ({
      result: chance.pick(["made", "made", "made", "march", "euchred"] as const),
      maker: chance.pick(players),
      alone: chance.odds(0.15) || undefined,
    });
    const hands = Array.from({ length: 8 }, deal);
    const keeper = chance.pick(players);
    let phone = this.phones.get(keeper)!;
    const { scoring } = phone.view.rulesFor(game.round);
    const scoreOf = (played: Hand[]) =>
      tally(scoring, { ...blankCard(phone.view, game), hands: played }).points;
    if (chance.odds(0.15)) {
      // A paper table, sometimes typed in wrongly first.
      if (chance.odds(0.5))
        yield this.ruleOn(game, { kind: "score", points: scoreOf(hands.map(deal)) });
      return yield this.ruleOn(game, { kind: "score", points: scoreOf(hands) });
    }
    this.truth.set(game.key, scoreOf(hands));
    const spare = this.phones.get(players.find((player) => player !== keeper)!)!;
    for (let count = 1; count <= hands.length; count++) {
      if (phone !== spare && this.wifi.strikes("dead phone", 0.015)) {
        phone.cutOff = true;
        phone = spare;
        await phone.sync();
        const last = othersCard(phone.view, game.key);
        if (last) await this.write(phone, game, () => copyOf(last.card));
      }
      if (chance.odds(0.1)) {
        const slip = deal();
        yield this.write(phone, game, (card) => ({
          ...card,
          hands: [...hands.slice(0, count - 1), slip],
        }));
      }
      yield this.write(phone, game, (card) => ({ ...card, hands: hands.slice(0, count) }));
    }
    await phone.sync();
    const witness = this.phones.get(chance.pick(players))!;
    await witness.sync();
    const theirs = scoreToCheck(witness.view, game.key);
    // A witness may confirm a slip that the server still shows, and must then confirm again.
    if (theirs && witness !== phone) yield this.write(witness, game, () => confirming(theirs));
    const luck = chance.next();
    if (luck < 0.08) yield this.ruleOn(game, { kind: "void" });
    else if (luck < 0.16) yield this.ruleOn(game, { kind: "score", points: scoreOf(hands) });
  }

  /** With a game from an old seating void, the desk still waits for its players' planned games. */
  private async voidUnplayed() {
    const { view } = this.desk;
    const places = (key: string) => {
      const { round, sides } = view.game(key);
      return sides.flat().map((player) => `${round} ${player}`);
    };
    const idle = [...this.decided]
      .filter(([key, { kind }]) => kind === "void" && !view.game(key).table)
      .flatMap(([key]) => places(key));
    for (const key of view.snapshot.review!.missing) {
      if (places(key).some((place) => idle.includes(place)))
        await this.ruleOn(view.game(key), { kind: "void" });
    }
  }

  /** The network heals and flat phones are charged. Nobody reopens the app: polling must do. */
  private async settle() {
    await this.wifi.heal();
    const everyone = [this.desk, ...this.phones.values()];
    for (const phone of everyone) phone.cutOff = false;
    for (const phone of everyone) await phone.sync();
    for (const phone of this.phones.values()) {
      await phone.sync();
      for (const [key, points] of this.truth) {
        const [mine, { view }] = [phone.view.myCard(key), phone];
        const right = (card: Card) =>
          view.tally(card).finished && sameScore(view.tally(card).points, points);
        const theirs =
          mine &&
          view.tally(mine).finished &&
          !right(mine) &&
          view.merged(key).claims.find(({ card }) => right(card));
        if (theirs)
          await this.write(phone, view.game(key), () => confirming(theirs)).then(() =>
            phone.sync(),
          );
      }
    }
    await this.desk.sync();
    // A card that came in after a ruling is flagged, and the organizer stands by the ruling.
    for (const { concern, game } of this.desk.view.snapshot.review!.flags) {
      if (concern === "unseen_card")
        await this.ruleOn(this.desk.view.game(game), this.decided.get(game)!);
    }
    await this.desk.sync();
    await this.voidUnplayed();
    await this.desk.sync();
    const { stored } = await this.call("POST", "sync", { holding: [...this.saved.keys()] });
    const lost = [...this.saved]
      .filter(
        ([id, { revision }]) =>
          !stored.some((save) => save.id === id && save.revision === revision),
      )
      .map(([id]) => id);
    const unsynced = everyone.flatMap((phone) =>
      phone.syncer.held.items.filter((item) => !isSynced(item)),
    );
    const money = { ...(await this.call("GET", "closing/preview")), tag: undefined };
    const { standings } = await this.call("GET", "snapshot");
    return { saves: this.saved.size, lost, unsynced, standings, money, struck: this.wifi.struck };
  }
}

export const playNight = (site: string, seed: number, faulty: boolean) =>
  new Evening(site, seed, faulty).play();
