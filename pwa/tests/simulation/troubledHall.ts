/** A server, two desks and the players' phones, with all that goes wrong between them. */
import { Chance, seedIds } from "./chance";
import { DeskPhone } from "./deskPhone";
import type { Played } from "./formats";
import { line, type Phone, Wifi } from "./hall";

const YEAR_MS = 365 * 86_400_000;

export class TroubledHall {
  protected chance: Chance;
  protected wifi: Wifi;
  private office;
  protected event;
  protected desks: DeskPhone[] = [];
  protected phones = new Map<string, Phone>();
  private backups = 0;

  protected commands = new Set<string>();
  protected scores = new Set<string>();

  constructor(
    protected site: string,
    private seed: number,
    protected format: Played,
  ) {
    this.chance = new Chance(seed);
    this.wifi = new Wifi(new Chance(-seed - 7), false);
    this.office = line(site);
    seedIds(seed);
  }

  private control = (order: string) =>
    fetch(`${this.site}/simulation/${order}`, { method: "POST" });

  protected async call(method: string, path: string, body?: unknown, over = this.office) {
    const { status, json } = await over(method, path.replace("~", `events/${this.event?.id}`), {
      body,
    });
    if (status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(json)}`);
    return json as any;
  }

  protected async setUp(): Promise<{ marge: any; regulars: string[] }> {
    await this.control(`start/${this.seed}`);
    const account = (name: string) => ({
      name,
      email: `${name}@example.org`,
      password: "right bower",
    });
    const club = { name: "Club", time_zone: "UTC" };
    const marge = await this.call("POST", "organizers", { ...account("Marge"), club });
    const token = (await this.call("POST", "invitations")).url.split("#")[1];
    const joes = line(this.site);
    await this.call("POST", "organizers", { ...account("Joe"), token }, joes);
    await this.control(`backup/${this.backups++}`);

    const rules = { extends: "legion", money: { cup: "fishbowl" } };
    const details = { name: "Night", rounds: 3, rules, ...this.format.event };
    this.event = await this.call("POST", "events", details);
    const names = Array.from({ length: 8 }, (_, at) => `Regular ${at}`);
    const listed = details.kind ? [] : await this.call("POST", "~/players", { names });
    const regulars = listed.map(({ id }) => id);
    for (const id of regulars) await this.call("DELETE", `~/players/${id}/check-in`);
    for (const own of [this.office, joes]) {
      const clockError = this.chance.odds(0.3) ? this.chance.pick([-1, 1]) * YEAR_MS : 0;
      const desk = new DeskPhone(this.site, this.event.id, own, this.wifi, clockError);
      await desk.open();
      this.desks.push(desk);
    }
    this.wifi.faulty = true;
    return { marge, regulars };
  }

  /** What goes wrong between one act and the next. */
  protected async meanwhile() {
    const { wifi } = this;
    for (const desk of this.desks) {
      for (const { id } of desk.desk.commands.all) this.commands.add(id);
      for (const { id } of desk.syncer.held.items) this.scores.add(id);
      if (desk.cutOff) desk.cutOff = !wifi.chance.odds(0.15);
      else desk.cutOff = wifi.strikes("offline spell", 0.1);
      desk.engineStarting = wifi.strikes("desk closed", 0.05);
      if (desk.engineStarting) await desk.open();
      else if (wifi.chance.odds(0.4)) await desk.sync();
    }
    if (wifi.strikes("backup", 0.06)) await this.control(`backup/${this.backups++}`);
    if (wifi.strikes("server restored", 0.04)) {
      const moment = wifi.chance.between(0, this.backups - 1);
      if (!moment) wifi.strikes("event lost", 1);
      await this.control(`restore/${moment}`);
    }
    for (const phone of this.phones.values()) if (wifi.chance.odds(0.2)) await phone.sync();
    await this.fetchLostTeams();
  }

  /** When a restore has lost a team that the other desk entered, the screen says to open that desk. */
  protected async fetchLostTeams() {
    const [lead, second] = this.desks as [DeskPhone, DeskPhone];
    const told = () =>
      lead.desk.commands.all.some(({ problem }) => problem?.message.includes("another desk"));
    for (let tries = 0; tries < 30 && lead.view.pairs && told(); tries++) {
      for (const desk of [second, lead]) {
        desk.cutOff = false;
        await desk.sync({ checkAll: true });
      }
    }
  }

  /** An organizer who is refused looks at the screen again, and tries again. */
  protected async insist<T>(
    desk: DeskPhone,
    act: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    for (let tries = 0; tries < 6; tries++) {
      const answer = await act();
      await this.meanwhile();
      if (answer !== undefined) return answer;
      await desk.sync();
      await this.fetchLostTeams();
    }
    return undefined;
  }

  /** The network heals. Nobody reopens the app: polling must do. */
  protected async heal() {
    await this.wifi.heal();
    for (let turns = 0; turns < 4; turns++) {
      for (const phone of [...this.desks, ...this.phones.values()]) {
        Object.assign(phone, { cutOff: false, engineStarting: false });
        await phone.sync();
      }
    }
    for (const phone of this.phones.values()) {
      const refused = () => phone.syncer.held.link === "not_joined";
      for (let polls = 0; polls < 300 && refused(); polls++) await phone.sync();
    }
    for (const desk of this.desks) await desk.sync();
  }
}
