import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Empty, Waiting } from "../../../components/Feedback";
import { total } from "../../../scoring/prizes";
import { dollars, plural } from "../../../scoring/words";
import type { InClub } from "../props";
import "./money.css";

type Events = Schemas["Raised"]["events"];

const shown = (date: string, options: Intl.DateTimeFormatOptions) =>
  new Date(`${date.slice(0, 10)}T00:00Z`).toLocaleDateString(undefined, {
    timeZone: "UTC",
    ...options,
  });

export const longDate = (date: string) => shown(date, { dateStyle: "long" });

export function Raised({ organizer }: InClub) {
  const raised = useLoad(() => call("GET", "raised"));
  return (
    <Waiting on={raised}>
      {({ total_cents, events }) =>
        events[0] ? (
          <>
            <section class="card center stack" data-testid="raised">
              <h2>Raised for {organizer.club.host}</h2>
              <p class="huge money-total">{dollars(total_cents)}</p>
              <p>
                from {plural(events.length, "event")} since {longDate(events[0].date)}
              </p>
            </section>
            {[...new Set(events.map(({ date }) => date.slice(0, 4)))].reverse().map((year) => (
              <Year key={year} year={year} events={events} />
            ))}
          </>
        ) : (
          <Empty title="Nothing raised yet">
            <p>
              Each time you close a night, the share for {organizer.club.host} is added up here.
            </p>
          </Empty>
        )
      }
    </Waiting>
  );
}

function Year({ year, events }: { year: string; events: Events }) {
  const ours = events.filter(({ date }) => date.startsWith(year));
  const soFar = (event: Events[number]) => total(events.slice(0, events.indexOf(event) + 1));
  return (
    <section class="card stack">
      <h3 class="row">
        {year} <span>{dollars(total(ours))}</span>
      </h3>
      <table>
        <thead>
          <tr>
            <th>Event</th>
            <th class="number">Raised</th>
            <th class="number">To date</th>
          </tr>
        </thead>
        <tbody>
          {ours.reverse().map((event) => (
            <tr key={event.id}>
              <th scope="row">
                <a href={`/desk/e/${event.id}/money/report`}>
                  {shown(event.date, { month: "short", day: "numeric" })}
                </a>
                <small>{event.name}</small>
              </th>
              <td class="number">
                <b>{dollars(event.cents)}</b>
              </td>
              <td class="number quiet">{dollars(soFar(event))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
