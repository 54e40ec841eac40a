/** Announcing something, and who will hear it. */
import { useRef, useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useNow } from "../../../browser/clock";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton, Form, Labelled } from "../../../components/Form";
import { NotifySwitch } from "../../../components/NotifySwitch";
import { moment } from "../../../event/dates";
import type { EventView } from "../../../event/view";
import { nameOf, plural } from "../../../scoring/words";
import { randomId } from "../../../storage/store";
import type { AtDesk } from "../props";

type Reach = Schemas["Reach"];

const REFRESH_MS = 5000;

const GROUPS = [
  ["none", "No phone", "Tell them yourself."],
  ["app", "In the app only", "They see a message when they look at My seat."],
  ["push", "Notified", "Their phones buzz."],
] as const;

export function Messages(at: AtDesk) {
  const { session, view } = at;
  const beat = Math.floor(useNow(session, REFRESH_MS) / REFRESH_MS);
  const reach = useLoad(() => session.call("GET", "reach"), [beat]);
  return (
    <>
      <Announce {...at} />
      <section class="card stack" data-testid="reach">
        <h2>Who can be reached</h2>
        <Waiting on={reach}>{(data) => <People view={view} reach={data} />}</Waiting>
      </section>
      {reach.data && <Failures view={view} reach={reach.data} />}
      <section class="card stack">
        <h2>Notify me on this phone</h2>
        <NotifySwitch {...at} about="When a game needs review, whether or not you are playing." />
      </section>
    </>
  );
}

function Announce({ session, view }: AtDesk) {
  const [sent, setSent] = useState(false);
  // The same words keep their id until they are through, so a lost reply cannot announce twice.
  const last = useRef({ id: "", text: "" });
  async function send({ text = "" }: Record<string, string>, form: HTMLFormElement) {
    setSent(false);
    if (last.current.text !== text) last.current = { id: randomId(), text };
    await session.call("POST", "announcements", { body: last.current });
    last.current = { id: "", text: "" };
    form.reset();
    setSent(true);
  }
  const earlier = view.snapshot.announcements?.messages ?? [];
  return (
    <section class="card stack">
      <h2>Announce</h2>
      <Form submit="Send to everyone" onSubmit={send}>
        <Labelled label="Announcement" hint="Up to 300 characters.">
          {(named) => <textarea {...named} name="text" rows={3} maxLength={300} required />}
        </Labelled>
      </Form>
      {sent && (
        <p class="good" role="status">
          ✓ Announced
        </p>
      )}
      {earlier.length > 0 && (
        <ul class="list">
          {earlier.map(({ id, body, at }) => (
            <li key={id} class="stack">
              <p class="message-text">{body}</p>
              <div class="row">
                <small class="quiet">{moment(at)}</small>
                <ActionButton
                  class="plain"
                  onClick={() =>
                    session.call("DELETE", "announcements/{announcement_id}", {
                      params: { announcement_id: id },
                    })
                  }
                >
                  Take down
                </ActionButton>
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function People({ view, reach }: { view: EventView; reach: Reach }) {
  return (
    <>
      {!reach.has_contact && (
        <p class="notice bad">
          No notification can be sent, because push services refuse the organizers' email addresses.
          Whoever runs the server must set UPCARD_CONTACT to a real one.
        </p>
      )}
      {reach.stalled && (
        <p class="notice bad">
          Notifications are waiting and nothing is sending them. Whoever runs the server must start
          “upcard worker”. Messages still show in the app.
        </p>
      )}
      {!reach.people.length && <p>Add the players, and they are listed here.</p>}
      {GROUPS.map(([by, title, hint]) => {
        const people = reach.people.filter((each) => each.by === by);
        const names = people.map(({ person }) => nameOf(view.names, person));
        names.sort((a, b) => a.localeCompare(b));
        return (
          names.length > 0 && (
            <div key={by} data-testid={`reach-${by}`}>
              <h3>
                {title} ({names.length})
              </h3>
              <p class="quiet">{hint}</p>
              <p>{names.join(", ")}</p>
            </div>
          )
        );
      })}
    </>
  );
}

function Failures({ view, reach: { failures, sent } }: { view: EventView; reach: Reach }) {
  return (
    <section class="card" data-testid="failures">
      <h2>{failures.length ? "What failed" : "Nothing has failed"}</h2>
      <p class="quiet">{plural(sent, "notification")} sent.</p>
      <ul class="list">
        {failures.map(({ person, title, at, problem, retrying }, place) => (
          <li key={place}>
            <small class="quiet">{moment(at)}</small>
            <b>{person ? nameOf(view.names, person) : "An organizer"}</b>: {title}
            <p>
              {problem} {retrying ? "Upcard is trying again." : "It was not sent."}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
