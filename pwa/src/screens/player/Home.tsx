import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import { isSite } from "../../api/site";
import type { Schemas } from "../../api/types";
import { recall } from "../../browser/preferences";
import { useLoad } from "../../browser/requests";
import { go } from "../../browser/router";
import { Field, Form } from "../../components/Form";
import { Frame } from "../../components/Frame";
import { store } from "../../sync/session";
import { seatHeldFor } from "./Join";

type Joined = Pick<Schemas["JoinedEvent"], "series_id" | "starts">;

const DESKS: Record<string, string> = { desk: "/desk", phone: "/desk/phone/now" };

/** A series is listed once, by its latest night. */
const supersedes = (a: Joined, b: Joined) =>
  !!a.series_id && a.series_id === b.series_id && a.starts! > b.starts!;

/**
 * Opening the app goes straight back to the last event until it has been closed, and to a series
 * always. A phone that was last at the desk opens there.
 */
export function Home({ resume }: { resume: boolean }) {
  const held = useLoad(() => store.records().catch(() => [])).data;
  const desk = DESKS[recall("event") ?? ""];
  // The cookie outlives a wiped storage, so the server may know events that the phone has lost.
  const known = useLoad(async () => (resume && desk ? undefined : call("GET", "me"))).data?.events;
  const kept = (held ?? []).flatMap(({ snapshot }) =>
    snapshot?.mine ? [{ ...snapshot.event, series_id: snapshot.series?.id }] : [],
  );
  const events = [...(known ?? []), ...kept.filter(({ id }) => !known?.some((e) => e.id === id))];
  const last = events.find(({ id }) => id === recall("event")) ?? known?.[0];
  const open = last && (last.series_id || !kept.find(({ id }) => id === last.id)?.closed_at);
  const next = desk ?? (held && open && `/e/${last.id}`);
  useEffect(() => {
    if (resume && next) go(next, { replace: true });
  }, [resume, next]);

  async function join({ code = "" }: Record<string, string>) {
    const typed = code.replace(/[^a-z0-9]/gi, "").toUpperCase() || "-";
    try {
      await call("GET", "join/{code}", { params: { code: typed } });
      go(`/j/${typed}`);
    } catch (error) {
      const seat = await seatHeldFor(typed, error);
      if (!seat) throw error;
      go(seat);
    }
  }
  const onThisPhone = (
    <a class="button option" href="/desk/phone">
      Run a night on this phone <small>With no account</small>
    </a>
  );
  return (
    <Frame title="Upcard">
      {!isSite && (
        <section class="card stack">
          <h2>Join tonight's euchre</h2>
          <Form submit="Join" onSubmit={join}>
            <Field
              label="Code"
              hint="Scan the QR with your camera, or type the six characters under it."
              name="code"
              class="code"
              autoComplete="off"
              autoCapitalize="characters"
              spellcheck={false}
              maxLength={12}
              required
            />
          </Form>
        </section>
      )}
      {isSite && onThisPhone}
      {events.length > 0 && <h2>Your events</h2>}
      {events
        .filter((each) => !events.some((other) => supersedes(other, each)))
        .map(({ id, name }) => (
          <a key={id} class="button" href={`/e/${id}`}>
            {name}
          </a>
        ))}
      <a class="button option" href="/scan">
        Scan the desk's seating <small>For a hall with no signal</small>
      </a>
      <a class="button option" href="/quick">
        Quick game <small>Keep score for one table, with no event</small>
      </a>
      {!isSite && (
        <a class="button option" href="/desk">
          Organizer's desk <small>Run a night or a league</small>
        </a>
      )}
      {!isSite && onThisPhone}
      <a class="button plain" href="/desk/phone/file">
        Open a night's file
      </a>
    </Frame>
  );
}
