import { call } from "../../../api/client";
import { onCalendar } from "../../../api/formats";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Empty, Waiting } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { wallClock } from "../../../event/dates";

/** By date. The list comes newest first, which settles it between nights that have none. */
function latestNight(events: Schemas["Event"][]): Schemas["Event"] | undefined {
  const nights = onCalendar(events, "day");
  return nights.sort((a, b) => b.starts.localeCompare(a.starts))[0];
}

export function Events() {
  const events = useLoad(() => call("GET", "events"));
  const last = latestNight(events.data ?? []);
  async function repeat() {
    const { id } = await call("POST", "events/{event_id}/next", { params: { event_id: last!.id } });
    go(`/desk/e/${id}/players`);
  }
  return (
    <>
      {last && (
        <ActionButton class="main door-again" onClick={repeat}>
          Same as last week{" "}
          <small>
            {last.starts ? `The night after ${wallClock(last.starts.slice(0, 10))}` : last.name},
            with its players
          </small>
        </ActionButton>
      )}
      <div class="boxes">
        <a class={last ? "button" : "button main"} href="/desk/new">
          New night
        </a>
        <a class="button" href="/desk/new-season">
          New league season
        </a>
      </div>
      <Waiting on={events}>
        {(all) =>
          all.length ? (
            all.map(({ id, name, kind, starts, place }) => (
              <a key={id} class="button option" href={`/desk/e/${id}`}>
                <b>{name}</b>{" "}
                <small>
                  {[kind.replace(/^./, (first) => first.toUpperCase()), wallClock(starts), place]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </a>
            ))
          ) : (
            <Empty title="No events yet">
              <p>Start a night, add the players' names, and show them the QR.</p>
            </Empty>
          )
        }
      </Waiting>
      <a class="button plain" href="/desk/import">
        Import a past night
      </a>
    </>
  );
}
