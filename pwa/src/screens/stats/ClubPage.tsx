/** The club's table over any run of nights. */
import { useState } from "preact/hooks";
import { onCalendar } from "../../api/formats";
import type { Schemas } from "../../api/types";
import { Empty, Waiting } from "../../components/Feedback";
import { Labelled } from "../../components/Form";
import { day } from "../../event/dates";
import type { Place } from "../../event/stats";
import { plural } from "../../scoring/words";
import { Pending } from "./Pending";
import { type Measure, measures, Ranked } from "./Ranked";
import { useClubStats } from "./requests";
import { totalsNote } from "./words";

type Line = Schemas["StatsLine"];

const ofNights = ({ nights }: Line) => plural(nights, "night");
const MEASURES: Measure<Line>[] = [
  { label: "Total points", value: ({ total }) => total, detail: ofNights },
  { label: "Nights won", value: ({ wins }) => wins, detail: ({ nights }) => `of ${nights}` },
  { label: "Nights played", value: ({ nights }) => nights, detail: () => "" },
  ...measures("round"),
];

/** The run stays as it was chosen while a player's page is visited. */
let lastRun = { from: "", to: "" };

export function ClubPage({ place }: { place: Place }) {
  const [run, setRun] = useState(lastRun);
  const loaded = useClubStats(place, run);
  function choose(end: "from" | "to", date: string) {
    const next = { ...run, [end]: date };
    const crossed = next.from && next.to && next.from > next.to;
    setRun((lastRun = crossed ? { from: date, to: date } : next));
  }
  return (
    <>
      <h2>Club table</h2>
      <Waiting on={loaded}>
        {({ club, events, lines, pending }) => {
          const nights = onCalendar(events, "day");
          const dates = [...new Set(nights.map(({ date }) => date))].reverse();
          const within = nights.filter(
            ({ date }) => date >= run.from && (!run.to || date <= run.to),
          );
          const seasons = onCalendar(events, "weekly");
          return (
            <>
              <Pending events={pending} />
              {nights.length ? (
                <section class="card stack">
                  <p class="quiet" role="status">
                    {club} · {plural(within.length, "night")}
                  </p>
                  <div class="stats-run">
                    {(["from", "to"] as const).map((end) => (
                      <Labelled key={end} label={end === "from" ? "From" : "To"}>
                        {(attributes) => (
                          <select
                            {...attributes}
                            value={run[end]}
                            onChange={(event) => choose(end, event.currentTarget.value)}
                          >
                            <option value="">{end === "from" ? "First night" : "Latest"}</option>
                            {dates.map((date) => (
                              <option key={date} value={date}>
                                {day(date)}
                              </option>
                            ))}
                          </select>
                        )}
                      </Labelled>
                    ))}
                  </div>
                  <Ranked place={place} rows={lines} by={MEASURES} open />
                  <p class="quiet">{totalsNote(0, 0)}</p>
                </section>
              ) : (
                !pending && (
                  <Empty title="No nights yet">
                    <p>The table fills in as the club plays its nights.</p>
                  </Empty>
                )
              )}
              <Events place={place} title="These nights" events={within} />
              <Events place={place} title="Seasons" events={seasons} />
            </>
          );
        }}
      </Waiting>
    </>
  );
}

function Events(props: { place: Place; title: string; events: Schemas["StatsEvent"][] }) {
  if (!props.events.length) return null;
  return (
    <details>
      <summary>
        {props.title} ({props.events.length})
      </summary>
      <div class="stack">
        {[...props.events].reverse().map(({ id, name, date }) => (
          <a key={id} class="button option" href={`${props.place.href}/events/${id}`}>
            <b>{name}</b> <small>{day(date)}</small>
          </a>
        ))}
      </div>
    </details>
  );
}
