/** With no signal, last week's desk begins this week's night. */
import { go } from "../../../browser/router";
import { ActionButton } from "../../../components/Form";
import { beginNextNight } from "../../../desk/beginning";
import { engineState } from "../../../desk/engine";
import { deskOf } from "../../../desk/sessions";
import { wallClock } from "../../../event/dates";
import type { AtDesk } from "../props";

/** On this phone's own calendar, as `2027-03-04`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function StartTonight({ session, view }: AtDesk) {
  const { event } = view.snapshot;
  const day = event.starts.slice(0, 10);
  const past = day ? day < today() : !!event.closed_at;
  const able = engineState.value.is !== "unable" && deskOf(session).able;
  const noServer = view.phoneOnly || view.held.link === "offline";
  if (view.weekly || !past || !able || !noServer) return null;
  const starts = today() + (event.starts.slice(10) || "T19:00");
  async function start() {
    go(`/desk/e/${await beginNextNight(session, starts)}/players`);
  }
  return (
    <section class="notice stack" data-testid="start-tonight">
      <p>This is an earlier night.</p>
      <ActionButton class="main" onClick={start}>
        Start {wallClock(today())}
      </ActionButton>
    </section>
  );
}
