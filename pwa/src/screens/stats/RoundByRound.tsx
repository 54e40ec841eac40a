/** Places round by round. A whole field cannot be named on a phone, so three lines stand out of it. */
import { useState } from "preact/hooks";
import { formatOf, roundWord } from "../../api/formats";
import type { Schemas } from "../../api/types";
import { Labelled } from "../../components/Form";
import { ordinal } from "../../scoring/words";
import { Chart, Key } from "./Chart";

const NAMED = 3;
const MOST_LINES = 40;

interface Props {
  event: Schemas["EventStats"];
  /** Whom to follow at first, and the viewer's own entrant. */
  follow?: string;
  mine?: string;
}

export function RoundByRound({ event: { race, rounds, kind }, follow, mine }: Props) {
  const [chosen, choose] = useState(follow ?? mine);
  const wanted = [chosen, mine, ...race.map(({ id }) => id)];
  const shown = [...new Set(wanted)]
    .flatMap((id) => race.filter((each) => each.id === id))
    .slice(0, NAMED);
  const unit = roundWord(formatOf({ kind }));
  const step = race.length > 10 ? Math.ceil(race.length / 20) * 5 : race.length > 5 ? 2 : 1;
  const between = race.map((_, at) => at + 1).filter((place) => place % step === 0);
  const places = [1, ...between.filter((place) => place <= race.length - step / 2), race.length];
  const field = race.filter((each) => !shown.includes(each)).slice(0, MOST_LINES - NAMED);
  const story = shown.map(
    ({ name, places: run }) =>
      `${name} went from ${ordinal(run[0]!)} to ${ordinal(run[run.length - 1]!)}.`,
  );
  return (
    <section class="card stack">
      <h3>
        {unit} by {unit.toLowerCase()}
      </h3>
      <Labelled label="Follow">
        {(attributes) => (
          <select
            {...attributes}
            value={shown[0]?.id}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {[...race]
              .sort((a, b) => a.name.localeCompare(b.name))
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </select>
        )}
      </Labelled>
      <Chart
        summary={`Places after each ${unit.toLowerCase()}. ${story.join(" ")}`}
        series={[
          ...shown.map((each, at) => ({
            values: each.places,
            look: at as 0 | 1 | 2,
          })),
          ...field.map((each) => ({ values: each.places })),
        ]}
        across={rounds.map(String)}
        acrossTitle={unit}
        marks={[...new Set(places)].map((place) => [place, ordinal(place)])}
      />
      <ul class="stats-legend">
        {shown.map(({ id, name }, at) => (
          <li key={id}>
            <Key look={at} /> <span>{name}</span>
          </li>
        ))}
      </ul>
      <details>
        <summary>The chart as a table</summary>
        <div class="stats-places" tabIndex={0} role="group" aria-label="Places">
          <table>
            <thead>
              <tr>
                <th>{unit}</th>
                {shown.map(({ id, name }, at) => (
                  <th key={id}>
                    <Key look={at} /> {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rounds.map((round, at) => (
                <tr key={round}>
                  <th scope="row">{round}</th>
                  {shown.map(({ id, places: run, points }) => (
                    <td key={id}>
                      {ordinal(run[at]!)} <small>{points[at]} points</small>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </section>
  );
}
