import { call } from "../../../api/client";
import { useAction } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Problem } from "../../../components/Feedback";
import { ActionButton, Field } from "../../../components/Form";
import { store } from "../../../sync/session";
import { useSite } from "../event/JoinQr";
import { HowItIsPlayed } from "../formats/HowItIsPlayed";
import { DeleteNight, Keeping } from "../phoneOnly/Keeping";
import type { AtDesk } from "../props";
import { lastingId } from "../series/words";
import { Copyable } from "./Copyable";
import { doorList } from "./list";
import { SavingForm } from "./SavingForm";

export function Details(at: AtDesk) {
  const { session, view } = at;
  const { event, results, board } = view.snapshot;
  const { door, seated } = doorList(view);
  const unplayed = !Object.keys({ ...results.games, ...board?.games }).length;

  function save({ name, place, starts, contact, rounds, cap }: Record<string, string>) {
    const numbers = { rounds: Number(rounds) || undefined, cap: Number(cap) || undefined };
    return session.call("PATCH", "", { body: { name, place, starts, contact, ...numbers } });
  }
  async function remove() {
    await call("DELETE", "events/{event_id}", { params: { event_id: view.id } });
    go("/desk/events", { replace: true });
    await store.forget(view.id);
  }
  return (
    <>
      {view.phoneOnly ? <Keeping {...at} /> : <PublicPage {...at} />}
      <section class="card stack">
        <h2>Details</h2>
        <SavingForm submit="Save" onSubmit={save}>
          <Field label="Name" name="name" defaultValue={event.name} maxLength={60} required />
          <Field label="Place" name="place" defaultValue={event.place} maxLength={200} />
          {!(view.weekly && seated) && (
            <Field label="Starts" name="starts" type="datetime-local" defaultValue={event.starts} />
          )}
          <Field
            label="Contact"
            hint={view.phoneOnly ? undefined : "Shown on the public page."}
            name="contact"
            defaultValue={event.contact}
            maxLength={200}
          />
          {!view.weekly && (
            <div class="boxes">
              {!view.pairs && (!seated || view.has("sit_anywhere")) && (
                <Count label="Rounds" name="rounds" now={event.rounds} min={1} max={20} />
              )}
              <Count label="Maximum players" name="cap" now={door.cap} min={3} max={400} />
            </div>
          )}
        </SavingForm>
      </section>
      <HowItIsPlayed {...at} />
      {view.phoneOnly && <DeleteNight {...at} />}
      {unplayed && !view.phoneOnly && (
        <details class="card door-fold">
          <summary>Delete this {event.format.name}</summary>
          <div class="stack">
            <p>Its list and its public page go for good. The club keeps its people.</p>
            <ActionButton class="danger" onClick={remove}>
              Delete {event.name}
            </ActionButton>
          </div>
        </details>
      )}
    </>
  );
}

function Count(props: { label: string; name: string; now: number; min: number; max: number }) {
  const { now, ...field } = props;
  return <Field {...field} type="number" defaultValue={String(now)} required />;
}

function PublicPage({ session, view }: AtDesk) {
  const site = useSite(session);
  const action = useAction();
  const { door } = doorList(view);
  const path = `/p/${lastingId(view)}`;
  const flipped = {
    sign_ups: { sign_ups: !door.sign_ups },
    walk_ins: { walk_ins: !door.walk_ins },
  };
  const choice = (name: "sign_ups" | "walk_ins", words: string) => (
    <button
      class="plain toggle door-switch"
      aria-pressed={door[name]}
      aria-disabled={action.busy}
      onClick={() => action.run(() => session.call("PATCH", "", { body: flipped[name] }))}
    >
      {words}
    </button>
  );
  return (
    <section class="card stack">
      <h2>The public page</h2>
      <p>Send this link to anyone. It does not let them keep score.</p>
      <Copyable what="link" text={(site ?? location.origin) + path} />
      <a class="button plain" href={path} target="_blank">
        Open the page
      </a>
      {!view.weekly && (
        <>
          {choice("sign_ups", "Take sign-ups on the page until the tables are assigned")}
          {!view.pairs && choice("walk_ins", "Let walk-ins add themselves when they scan the QR")}
          <Problem>{action.error}</Problem>
        </>
      )}
    </section>
  );
}
