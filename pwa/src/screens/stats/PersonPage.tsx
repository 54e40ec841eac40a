import { playedAs } from "../../api/formats";
import { useState } from "preact/hooks";
import { formatOf, onCalendar } from "../../api/formats";
import type { Schemas } from "../../api/types";
import { Empty, Waiting } from "../../components/Feedback";
import { day } from "../../event/dates";
import type { Place } from "../../event/stats";
import { listed, ordinal, plural } from "../../scoring/words";
import { Chart } from "./Chart";
import { Pending } from "./Pending";
import { usePersonStats } from "./requests";
import { average, finish, percent, totalsNote } from "./words";

type Person = Schemas["PersonStats"];
type Finish = Schemas["StatsFinish"];
interface Props {
  place: Place;
  person: Person;
}

const RECENT = 10;
const CHARTED = 52;

export function PersonPage({ place, id }: { place: Place; id: string }) {
  const loaded = usePersonStats(place, id);
  return (
    <Waiting on={loaded}>
      {(person) => (
        <>
          <div>
            <h2>{person.name}</h2>
            <p class="quiet">{career(person.finishes)}</p>
          </div>
          <Pending events={person.pending} />
          {person.finishes.length ? (
            <>
              <Numbers person={person} />
              <OverTime finishes={person.finishes} />
              <Finishes place={place} person={person} />
              <Partners place={place} person={person} />
            </>
          ) : (
            !person.pending && (
              <Empty title="No games yet">
                <p>This page fills in when {person.name}'s first game is finished and synced.</p>
              </Empty>
            )
          )}
          <div class="choices">
            {place.event && (
              <a class="button" href={place.href}>
                Highlights
              </a>
            )}
            {person.open && (
              <a class="button" href={`${place.href}/club`}>
                Club table
              </a>
            )}
          </div>
        </>
      )}
    </Waiting>
  );
}

function career(finishes: Finish[]): string {
  const places = finishes.flatMap(({ over, place }) => (over && place ? [place] : []));
  // Teams share a season's first place when nobody won the final.
  const wins = finishes.filter(
    ({ over, place, kind, shared }) =>
      over && place === 1 && !(shared && formatOf({ kind }).stages.includes("bracket")),
  ).length;
  const counts = (["day", "weekly"] as const).map((calendar) => {
    const events = onCalendar(finishes, calendar);
    return events[0] && plural(events.length, events[0].kind);
  });
  const best = places.length && `best finish ${ordinal(Math.min(...places))}`;
  return [...counts, wins ? plural(wins, "win") : best].filter(Boolean).join(" · ");
}

/** A night's rounds and a season's games are of different lengths, so each has its own average. */
function pace(label: string, finishes: Finish[], unit: string): string[][] {
  const sum = (name: "points" | "games") => finishes.reduce((all, each) => all + each[name], 0);
  const games = sum("games");
  return games ? [[label, average(sum("points"), games), `over ${plural(games, unit)}`]] : [];
}

function Numbers({ person: { figures, finishes } }: { person: Person }) {
  const { games, won, hands, calls, calls_made, loners_made, loners_tried } = figures;
  const ofHands = [
    ["Calls", `${calls}`, `in ${plural(hands, "hand")}`],
    ["Calls made", percent(calls_made, calls), `${calls_made} of ${calls}`],
    ["Loners made", `${loners_made}`, `of ${loners_tried} tried`],
    ["Took all five", `${figures.marches}`, "as the caller"],
    ["Euchres given", `${figures.euchres_given}`, "to the other side"],
    ["Euchres taken", `${figures.euchres_taken}`, "when their side called"],
  ];
  const tiles = [
    ...pace("Points a round", playedAs(finishes, "singles"), "round"),
    ...pace("Points a team game", playedAs(finishes, "pairs"), "game"),
    ["Games won", `${won}`, `of ${games}`],
    ...(hands ? ofHands : []),
  ];
  return (
    <>
      <dl class="boxes stats-tiles">
        {tiles.map(([label, figure, detail]) => (
          <div key={label} class="card" data-testid={label}>
            <dt>{label}</dt>
            <dd>
              <b>{figure}</b> <small class="quiet">{detail}</small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{totalsNote(figures.totals_only, games)}</p>
    </>
  );
}

function OverTime({ finishes }: { finishes: Finish[] }) {
  const nights = playedAs(finishes, "singles").filter(({ games }) => games);
  const season = onCalendar(finishes, "weekly").pop();
  const charted = nights.slice(-CHARTED).map((each) => ({ ...each, label: day(each.date) }));
  const recent = nights.length > CHARTED ? `the last ${CHARTED} nights` : "night by night";
  return (
    <>
      <Trend title={`Points a round, ${recent}`} unit="Night" points={charted} />
      {season && (
        <Trend
          title={`Points a game in ${season.name}`}
          unit="Week"
          points={season.weeks.map((each) => ({ ...each, label: `Week ${each.week}` }))}
        />
      )}
    </>
  );
}

interface TrendProps {
  title: string;
  unit: string;
  points: { label: string; games: number; points: number }[];
}

function Trend({ title, unit, points }: TrendProps) {
  if (!points.length) return null;
  const values = points.map((each) => each.points / each.games);
  const step = Math.ceil(Math.max(...values) / 4) || 1;
  const [first, last] = [values[0]!, values[values.length - 1]!].map((each) => each.toFixed(1));
  return (
    <section class="card stack">
      <h3>{title}</h3>
      <Chart
        summary={`${title}: ${first} at first and ${last} at the latest.`}
        series={[{ values, look: 0 }]}
        across={points.map(({ label }) => label)}
        marks={[4, 3, 2, 1, 0].map((count) => [count * step, `${count * step}`])}
      />
      <details>
        <summary>The chart as a table</summary>
        <table>
          <thead>
            <tr>
              <th>{unit}</th>
              <th class="number">Average</th>
            </tr>
          </thead>
          <tbody>
            {points.map((each, at) => (
              <tr key={at}>
                <th scope="row">{each.label}</th>
                <td class="number">{average(each.points, each.games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

function Finishes({ place, person: { finishes, open } }: Props) {
  const [all, showAll] = useState(false);
  const shown = finishes.slice(all ? 0 : -RECENT).reverse();
  return (
    <section class="card stack">
      <h3>Finishes</h3>
      <ul class="stats-rows" data-testid="finishes">
        {shown.map((each) => (
          <li key={each.id}>
            <Row
              href={open || each.id === place.event ? `${place.href}/events/${each.id}` : undefined}
              name={each.name}
              detail={day(each.date) + (each.teams.length ? ` · for ${listed(each.teams)}` : "")}
              figure={finish(each)}
            />
          </li>
        ))}
      </ul>
      {shown.length < finishes.length && (
        <button class="plain" onClick={() => showAll(true)}>
          Show all {finishes.length}
        </button>
      )}
    </section>
  );
}

function Partners({ place, person: { partners, open } }: Props) {
  if (!partners.length) return null;
  return (
    <section class="card stack">
      <h3>Best partners</h3>
      <ol class="stats-rows">
        {partners.map(({ id, name, games, won, points }) => (
          <li key={id}>
            <Row
              href={open ? `${place.href}/people/${id}` : undefined}
              name={name}
              detail={`${average(points, games)} points a game`}
              figure={`Won ${won} of ${games}`}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Row(props: { href?: string; name: string; detail: string; figure: string }) {
  const Box = props.href ? "a" : "div";
  return (
    <Box href={props.href}>
      <span>
        <span class="stats-name">{props.name}</span> <small class="quiet">{props.detail}</small>
      </span>{" "}
      <b>{props.figure}</b>
    </Box>
  );
}
