/**
 * Two organizers run one event from the door to the envelopes, on phones that lose the signal for
 * long spells, while the server is restored to any earlier moment. The simulation keeps its own tally.
 */
import { blankCard, nextRevision } from "../../src/event/evening";
import type { TableGame } from "../../src/event/view";
import { rule } from "../../src/screens/organizer/games/rulings";
import type { DeskPhone } from "./deskPhone";
import { FORMATS } from "./formats";
import { line, Phone } from "./hall";
import { TroubledHall } from "./troubledHall";

const BUY_IN = 500;

class TwoDesks extends TroubledHall {
  /** What each has handed over, however many desks marked it. */
  private paid = new Map<string, number>();
  private results = new Map<string, Record<string, number>>();
  private handedOut = 0;

  private async arrive(desk: DeskPhone, who: { people: string[] } | { names: string[] }) {
    const before = new Set(desk.desk.commands.all.map(({ id }) => id));
    const taken = await desk.write("POST", "players", { ...who, buy_in_cents: BUY_IN });
    if (!taken) return undefined;
    const { body } = desk.desk.commands.all.find(({ id }) => !before.has(id))!;
    // A name typed while the engine starts has no id until somebody decides it.
    const person = taken[0]?.id ?? ("people" in who ? who.people[0] : `typed in ${body.id}`);
    this.paid.set(person, BUY_IN);
    return person as string;
  }

  private async door(regulars: string[]) {
    const { chance, desks } = this;
    for (const [at, id] of regulars.entries()) {
      for (const desk of at < 4 ? [desks[0]!] : chance.odds(0.2) ? desks : [chance.pick(desks)])
        await this.insist(desk, () => this.arrive(desk, { people: [id] }));
    }
    for (let count = chance.between(1, 6); count; count--) {
      for (const desk of chance.odds(0.15) ? desks : [chance.pick(desks)])
        await this.insist(desk, () => this.arrive(desk, { names: [`Newcomer ${count}`] }));
    }
  }

  /** The first desk enters those who will be in the draw, and the second one more pair. */
  private async enterTeams() {
    const [lead, second] = this.desks as [DeskPhone, DeskPhone];
    const { weekly } = lead.view;
    const pairs = Array.from({ length: 5 }, (_, at) => [`Player ${at}`, `Partner ${at}`]);
    const solos = weekly ? [] : [["Solo 1"], ["Solo 2"]];
    for (const [at, players] of [...pairs, ...solos].entries()) {
      const desk = at ? lead : second;
      const body = { teams: [{ players }], buy_in_cents: weekly ? undefined : BUY_IN };
      const [team] = (await this.insist(desk, () => desk.write("POST", "teams", body))) ?? [];
      const fee = () => desk.write("PATCH", "ticks", { entrants: [team.id], buy_in: "paid" });
      if (team && (!weekly || (await this.insist(desk, fee)) !== undefined))
        this.paid.set(team.id, (BUY_IN * players.length) / 2);
    }
    if (!weekly) await this.insist(lead, () => lead.write("POST", "partners"));
  }

  private seat(desk: DeskPhone) {
    return this.insist(desk, async () =>
      desk.view.snapshot.plan.rounds.length ? null : this.format.start(desk),
    );
  }

  /** As the lead desk has them. Where people sit anywhere, they do so in the order of the list. */
  private gamesOf(round: number): TableGame[] {
    const { view } = this.desks[0]!;
    if (!view.has("sit_anywhere")) return view.games.filter((game) => game.round === round);
    const here = view.snapshot.roster.entrants.filter(({ status }) => status === "playing");
    const ids = [...here.slice(round), ...here.slice(0, round)].map(({ id }) => id);
    return Array.from({ length: Math.floor(ids.length / 4) }, (_, at) => {
      const sides = [ids.slice(4 * at, 4 * at + 2), ids.slice(4 * at + 2, 4 * at + 4)];
      return view.unplanned({ round, number: 1, sides });
    });
  }

  /** Where games follow from results, the lead desk types any score that has not reached it. */
  private async playRound(round: number) {
    const [lead] = this.desks as [DeskPhone];
    const games = this.gamesOf(round).filter(({ key }) => !lead.view.result(key));
    for (const game of games) if (!this.results.has(game.key)) await this.playGame(game);
    for (const game of lead.view.has("rotation") ? [] : games) {
      await lead.sync();
      await this.fetchLostTeams();
      if (!lead.view.result(game.key)) await this.type(lead, game);
      await this.fetchLostTeams();
    }
  }

  private async playBracket() {
    const [lead] = this.desks as [DeskPhone];
    await this.insist(lead, async () => {
      const { league, season } = lead.view.snapshot;
      if (season!.bracket) return null;
      for (const teams of league!.seeding.filter((level) => level.length > 1))
        await lead.write("POST", "tosses", { teams });
      return lead.write("POST", "playoffs", { teams: 4, anyway: true });
    });
    for (let turns = 0; turns < 12; turns++) {
      const due = lead.view.games.find(({ key, round }) => round > 100 && !lead.view.result(key));
      if (due) await this.playRound(due.round);
    }
  }

  private async latecomer(desk: DeskPhone) {
    await this.insist(desk, () => this.arrive(desk, { names: ["Late"] }));
    if (desk.view.has("sit_anywhere")) return;
    await this.insist(desk, async () => {
      const seen = await desk.read("POST", "seating/preview", {});
      return seen && desk.write("POST", "seating", { token: seen.token });
    });
  }

  /** A player's phone keeps the score if it can get the seating, and otherwise a desk types it. */
  private async playGame(game: TableGame) {
    const { chance } = this;
    const { view } = this.desks[0]!;
    const anywhere = view.has("sit_anywhere");
    const players = game.sides.flat().flatMap((entrant) => view.members(entrant));
    const phone = chance.odds(0.5) ? await this.phoneOf(players[0]!) : undefined;
    const knows = ({ view: own }: Phone | DeskPhone) =>
      anywhere
        ? players.every((id) => own.names[id])
        : own.games.some(({ key }) => key === game.key);
    if (phone && knows(phone)) {
      // One side takes five hands, so that the game has a winner.
      const [one, other] = chance.odds(0.5) ? [0, players.length - 1] : [players.length - 1, 0];
      const hands = Array.from({ length: 8 }, (_, at) => ({
        result: "made" as const,
        maker: at < 5 ? players[one]! : chance.pick([players[one]!, players[other]!]),
      }));
      const blank = blankCard(phone.view, game);
      const card = nextRevision(phone.view, blank, { ...blank, hands });
      await phone.syncer.save(card);
      this.scores.add(card.id);
      this.results.set(game.key, phone.view.tally(card).points);
      await phone.sync();
    } else {
      const able = this.desks.filter(knows);
      await this.type(chance.pick(able.length ? able : this.desks.slice(0, 1)), game);
    }
    await this.meanwhile();
  }

  private async type(desk: DeskPhone, game: TableGame) {
    const odd = this.chance.between(0, 1);
    const each = game.sides.flatMap((side, at) => {
      const won = 2 * this.chance.between(2, 4) + ((at + odd) % 2);
      return side.map((player) => [player, won]);
    });
    const points = this.results.get(game.key) ?? Object.fromEntries(each);
    this.results.set(game.key, points);
    const { view, syncer } = desk;
    const at = { session: { rule: syncer.rule.bind(syncer) }, view, review: view.snapshot.review };
    await rule(at as any, game, { kind: "score", points, override: true, reason: "Paper" });
    await desk.sync();
    await desk.desk.own.draw();
  }

  private async phoneOf(person: string): Promise<Phone | undefined> {
    let phone = this.phones.get(person);
    if (!phone) {
      phone = new Phone(this.event.id, line(this.site), this.wifi, 0);
      const { status } = await phone.line("POST", `join/${this.event.code}`, { body: { person } });
      if (status >= 300) return undefined;
      await phone.open();
      await phone.syncer.remember({ joined: { code: this.event.code, person } });
      this.phones.set(person, phone);
    }
    await phone.sync();
    return phone.syncer.held.record.snapshot?.mine ? phone : undefined;
  }

  private async close(desk: DeskPhone) {
    await this.insist(desk, () => desk.write("PATCH", "till", { counted_cup_cents: 1100 }));
    const closing = await this.insist(desk, async () => {
      let seen = await desk.read("GET", "closing/preview");
      if (seen?.to_draw) seen = await desk.write("POST", "draws", { preview: seen.tag });
      return seen && desk.write("POST", "closings", { preview: seen.tag, anyway: true });
    });
    const owed = new Map<string, number>();
    for (const { entrant, cents } of closing?.prizes ?? [])
      owed.set(entrant, (owed.get(entrant) ?? 0) + cents);
    for (const [to, cents] of owed) {
      const handOver = () =>
        desk.write("PUT", "envelopes/{to}", { closing: closing.id, paid: true }, { to });
      if ((await this.insist(desk, handOver)) !== undefined) this.handedOut += cents;
    }
    return closing;
  }

  async play() {
    const { marge, regulars } = await this.setUp();
    const [lead, second] = this.desks as [DeskPhone, DeskPhone];
    const { pairs } = lead.view;
    await (pairs ? this.enterTeams() : this.door(regulars));
    await this.seat(lead);
    if (!pairs && this.chance.odds(0.4)) await this.seat(second);
    for (let round = 1; round <= 3; round++) {
      if (round === 2 && !pairs) await this.latecomer(lead);
      const { beforeRound } = this.format;
      if (round > 1 && beforeRound) await this.insist(lead, () => beforeRound(lead, round));
      await this.playRound(round);
    }
    if (lead.view.has("bracket")) await this.playBracket();
    const seen = await this.close(lead);
    await this.meanwhile();

    await this.heal();
    const { facts } = await this.call("POST", "~/commands", { organizer: marge.id });
    const taken = JSON.stringify(facts);
    const { stored, snapshot } = await this.call("POST", "~/sync", { holding: [...this.scores] });
    const outcome = (closing) => closing && { prizes: closing.prizes, lines: closing.lines };
    return {
      lost_commands: [...this.commands].filter((id) => !taken.includes(`"${id}.`)),
      lost_scores: [...this.scores].filter((id) => !stored.some((save) => save.id === id)),
      refused: snapshot.desk.rejected.map(({ message }) => message),
      behind: this.desks.filter(({ view }) => view.snapshot.tag !== snapshot.tag).length,
      room: {
        taken: [...this.paid.values()].reduce((a, b) => a + b, 0),
        handed_out: this.handedOut,
        closing: outcome(seen),
      },
      server: {
        taken: snapshot.till.cash.payments_cents,
        handed_out: Object.values<number>(snapshot.till.cash.handed_out).reduce((a, b) => a + b, 0),
        closing: outcome(snapshot.closing),
      },
      games: Object.keys(snapshot.results.games).length,
      champion: snapshot.season?.bracket?.champion,
      rivals: (snapshot.rivals?.rivals ?? []).map(({ about }) => about),
      struck: this.wifi.struck,
    };
  }
}

export const playTwoDesks = (site: string, seed: number, format = "rotation") =>
  new TwoDesks(site, seed, FORMATS[format]!).play();
