import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import { recall } from "../../browser/preferences";
import { useLoad } from "../../browser/requests";
import { go } from "../../browser/router";
import { Field, Form } from "../../components/Form";
import { Frame } from "../../components/Frame";
import { store } from "../../sync/session";
import { seatHeldFor } from "./Join";

/** Opening the app goes straight back to the last event, until that event has been closed. */
export function Home({ resume }: { resume: boolean }) {
  const held = useLoad(() => store.records().catch(() => [])).data;
  // The cookie outlives a wiped storage, so the server may know events that the phone has lost.
  const known = useLoad(() => call("GET", "me")).data?.events;
  const kept = (held ?? []).flatMap(({ snapshot }) => (snapshot?.mine ? [snapshot.event] : []));
  const events = [...(known ?? []), ...kept.filter(({ id }) => !known?.some((e) => e.id === id))];
  const last = events.find(({ id }) => id === recall("event")) ?? known?.[0];
  const open = held && last && !kept.find(({ id }) => id === last.id)?.closed_at;
  useEffect(() => {
    if (resume && open) go(`/e/${last.id}`, { replace: true });
  }, [resume, open]);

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
  return (
    <Frame title="Upcard">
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
      {events.length > 0 && <h2>Your events</h2>}
      {events.map(({ id, name }) => (
        <a key={id} class="button" href={`/e/${id}`}>
          {name}
        </a>
      ))}
      <a class="button option" href="/quick">
        Quick game <small>Keep score for one table, with no event</small>
      </a>
      <a class="button option" href="/desk">
        Organizer's desk <small>Run a night or a league</small>
      </a>
    </Frame>
  );
}
