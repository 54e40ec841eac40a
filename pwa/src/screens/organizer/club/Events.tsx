import { call } from "../../../api/client";
import { formatOf, onCalendar } from "../../../api/formats";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Empty, Waiting } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { wallClock } from "../../../event/dates";

type Event = Schemas["Event"];

/** The list comes newest first, which settles it between nights that have no date. */
const latestFirst = (events: Event[]) =>
  [...events].sort((a, b) => b.starts.localeCompare(a.starts));

export function Events() {
  const events = useLoad(() => call("GET", "events"));
  const [last] = latestFirst(onCalendar(events.data ?? [], "day"));
  async function repeat() {
    const { id } = await call("POST", "events/{event_id}/next", { params: { event_id: last!.id } });
    go(`/desk/e/${id}/players`);
  }
  // Nothing is offered before the list is in, so that no button moves under a finger.
  if (!events.data && !events.error) return <p role="status">Loading…</p>;
  return (
    <>
      {last && !last.series && (
        <ActionButton class="main door-again" onClick={repeat}>
          Same as last week{" "}
          <small>
            {last.starts ? `The night after ${wallClock(last.starts.slice(0, 10))}` : last.name},
            {formatOf(last).entrants === "singles" ? "with its players" : "with its rules"}
          </small>
        </ActionButton>
      )}
      <Waiting on={events}>
        {(all) =>
          all.length ? (
            <Listed all={all} />
          ) : (
            <Empty title="No events yet">
              <p>Start a night, add the players' names, and show them the QR.</p>
              <p class="quiet">Moving from another server? Open your file under Club first.</p>
            </Empty>
          )
        }
      </Waiting>
      <a class={last ? "button" : "button main"} href="/desk/new">
        New event
      </a>
      <a class="button plain" href="/desk/import">
        Import a past night
      </a>
      <a class="button plain" href="/desk/move">
        Move in a night from a phone or a file
      </a>
    </>
  );
}

function Listed({ all }: { all: Event[] }) {
  const series = new Set(all.flatMap((each) => each.series?.id ?? []));
  return (
    <>
      {[...series].map((id) => (
        <Series key={id} nights={latestFirst(all.filter((each) => each.series?.id === id))} />
      ))}
      {all.map((each) => !each.series && <Link key={each.id} {...each} />)}
    </>
  );
}

function Link({ id, name, kind, starts, place }: Event) {
  const what = kind.replace(/^./, (first) => first.toUpperCase());
  return (
    <a class="button option" href={`/desk/e/${id}`}>
      <b>{name}</b> <small>{[what, wallClock(starts), place].filter(Boolean).join(" · ")}</small>
    </a>
  );
}

function Series({ nights }: { nights: Event[] }) {
  const { id, name, series } = nights[0]!;
  async function open() {
    const found = await call("GET", "events/{event_id}/series", { params: { event_id: id } });
    go(`/desk/e/${found.coming?.event_id ?? found.current}`);
  }
  return (
    <section class="card stack" data-testid="series">
      <h2>{name}</h2>
      <ActionButton class="main" onClick={open}>
        {series?.ends ? "Open the last night" : "Open the coming night"}
      </ActionButton>
      <details>
        <summary>All its nights ({nights.length})</summary>
        <div class="stack">
          {nights.map((each) => (
            <a key={each.id} class="button option" href={`/desk/e/${each.id}`}>
              {wallClock(each.starts)} <small>{each.starts.slice(0, 4)}</small>
            </a>
          ))}
        </div>
      </details>
    </section>
  );
}
