/**
 * One table of four phones. They tap at random, and then do what the screens ask of them until
 * the game counts. Seeds stop the tapping after different numbers of taps, to settle many states.
 */
import type { Card } from "../../src/api/types";
import { isContested, myClaim, waitingGame } from "../../src/event/answers";
import { debtsIn, myFines } from "../../src/event/dues";
import { finalScore } from "../../src/event/evening";
import type { TableGame } from "../../src/event/view";
import { sameScore } from "../../src/scoring/game";
import { samePointsAndFines } from "../../src/scoring/merge";
import { Player } from "./buttons";
import { Chance, seedIds } from "./chance";
import { line, Phone, Wifi } from "./hall";

const GAMES = 2;
/** What is tried, in order, by people who want the game to count. */
const GIVING_WAY = ["confirm", "right after all"];
const PLAYING_ON = ["score several", "take over"];

class Table {
  readonly taps: Record<string, number> = {};
  readonly harm: string[] = [];
  private players: Player[];
  private lastKept?: Card;

  constructor(
    private phones: Phone[],
    private game: TableGame,
    private chance: Chance,
  ) {
    this.players = phones.map((phone) => new Player(phone, game, chance));
  }

  private expect(holds: unknown, otherwise: string) {
    if (!holds && !this.harm.includes(otherwise)) this.harm.push(otherwise);
  }

  private count(what: string) {
    this.taps[what] = (this.taps[what] ?? 0) + 1;
  }

  private async tap(player: Player, name: string) {
    this.count(name);
    await player.buttons(() => this.lastKept)[name]!();
    const { card, screen } = player.offered;
    const { finished, hands } = player.phone.view.tally(card);
    if (screen === "pad" && hands && !finished) this.lastKept = card;
  }

  private offeredTo = (player: Player) => Object.keys(player.buttons(() => undefined));

  async tapAtRandom(times: number) {
    const { chance } = this;
    for (let turn = 0; turn < times; turn++) {
      const player = chance.pick(this.players);
      const { phone } = player;
      if (chance.odds(phone.cutOff ? 0.3 : 0.15)) {
        phone.cutOff = !phone.cutOff;
        this.count("lose or find the signal");
      }
      if (chance.odds(0.3)) player.intent = {};
      if (chance.odds(0.8)) await phone.sync();
      const offered = this.offeredTo(player);
      if (offered.length) await this.tap(player, chance.pick(offered));
      if (chance.odds(0.8)) await phone.sync();
    }
  }

  private async syncAll() {
    for (const phone of [
      ...this.phones.filter(({ view }) => view.hasUnsent(this.game.key)),
      ...this.phones,
    ]) {
      phone.cutOff = false;
      await phone.sync();
    }
    this.compare();
  }

  /** Whatever state the game is in, synced phones agree with the server and with each other. */
  private compare() {
    const { key } = this.game;
    const first = this.phones[0]!.view;
    for (const { phone, offered } of this.players) {
      const { view } = phone;
      const [result, merged] = [view.result(key), view.merged(key)];
      this.expect(!view.hasUnsent(key), "a card was refused");
      this.expect(merged.status === (result?.status ?? "playing"), "the verdicts differ");
      const [score, theirs] = [finalScore(view, key), finalScore(first, key)];
      this.expect(score ? sameScore(score, theirs) : !theirs, "the scores differ");
      const debts = debtsIn(view, key);
      this.expect(
        JSON.stringify(debts) === JSON.stringify(debtsIn(first, key)),
        "the debts differ",
      );
      if (!result) continue;
      const { dues, mine } = view.snapshot;
      const owed = Object.values(dues!.fines).reduce((sum, cents) => sum + cents, 0);
      this.expect((debts.fines[view.person!] ?? 0) === dues!.fines[key], "a debt is not the cup's");
      this.expect(debts.incomplete === dues!.incomplete!.includes(key), "a gap is not marked");
      this.expect(myFines(view).cents === owed, "a total is not the cup's");
      const shown = mine!.cards.find(({ card }) => card.id === offered.check?.card.id);
      this.expect(!shown?.lapsed, "a withdrawn score is offered");
      this.expect(!isContested(view, key) || waitingGame(view), "a dispute goes untold");
    }
  }

  /** Everyone goes back to the game's screen, and takes the first helpful button on it. */
  async settle() {
    const { key } = this.game;
    for (let turn = 0; turn < 20; turn++) {
      for (const player of this.players) player.intent = {};
      await this.syncAll();
      const status = this.phones[0]!.view.result(key)?.status;
      if (status === "verified") return this.checkAgreement();
      const moves = this.players.flatMap((player) =>
        (status ? GIVING_WAY : PLAYING_ON)
          .filter((name) => this.offeredTo(player).includes(name))
          .map((name) => ({ player, name })),
      );
      if (!moves.length) return this.expect(false, `no button leads on from ${status}`);
      const { player, name } = this.chance.pick(moves);
      const { check } = player.offered;
      await this.tap(player, name);
      const said = player.phone.view.myCard(key)?.confirms;
      if (name === "confirm")
        this.expect(samePointsAndFines(said!, check!.tally), "a tap answered another");
    }
    this.expect(false, "the buttons go round in circles");
  }

  private checkAgreement() {
    const { key } = this.game;
    for (const { phone, offered } of this.players) {
      const { view } = phone;
      const { points } = view.tally(offered.card);
      this.expect(sameScore(points, view.result(key)!.points), "a screen has another score");
      this.expect(offered.screen === "result" || myClaim(view, key), "a finished game has a pad");
      this.expect(!offered.check, "an agreed score is still asked about");
      const { cards } = view.snapshot.mine!;
      const ours = cards.filter(({ card }) => card.round === this.game.round);
      if (ours.some(({ lapsed }) => lapsed)) this.count("a confirmation lapsed");
      const { account } = view.merged(key);
      const saved = ours.find(({ card }) => card.id === account!.card.id)!.card;
      if (saved.start && !account!.card.start) this.count("hands were joined");
    }
  }
}

export async function playTable(site: string, seed: number) {
  const chance = new Chance(seed);
  seedIds(seed);
  await fetch(`${site}/simulation/start/${seed}`, { method: "POST" });
  const desk = line(site);
  const post = async (path: string, body: object) =>
    (await desk("POST", path, { body })).json as any;
  const club = { name: "Club", time_zone: "UTC" };
  await post("organizers", {
    name: "Marge",
    email: "m@example.org",
    password: "right bower",
    club,
  });
  const rules = { fines: { misdeal: 10 } };
  const event = await post("events", { name: "Night", rounds: GAMES, rules });
  const people = await post(`events/${event.id}/players`, { names: ["Ann", "Bo", "Cy", "Di"] });
  await post(`events/${event.id}/plans`, { seed });

  const phones: Phone[] = [];
  for (const { id } of people) {
    const phone = new Phone(event.id, line(site), new Wifi(chance, false), 0);
    await phone.open();
    await phone.line("POST", `join/${event.code}`, { body: { person: id } });
    await phone.sync();
    phones.push(phone);
  }
  const harm: string[] = [];
  const taps: Record<string, number> = {};
  for (const game of phones[0]!.view.games) {
    const table = new Table(phones, game, chance);
    await table.tapAtRandom(chance.between(2, 20));
    await table.settle();
    // People change their minds about a settled game too.
    await table.tapAtRandom(chance.between(1, 8));
    await table.settle();
    harm.push(...table.harm.map((words) => `Round ${game.round}: ${words}`));
    for (const [name, count] of Object.entries(table.taps)) taps[name] = (taps[name] ?? 0) + count;
    if (harm.length) break;
  }
  return { harm, taps };
}
