/** The desk's own address leads to tonight: by the server's choice or, with no signal, this phone's. */
import { useEffect } from "preact/hooks";
import { call } from "../../../api/client";
import { Refusal } from "../../../api/network";
import { recall } from "../../../browser/preferences";
import { go } from "../../../browser/router";
import { Frame } from "../../../components/Frame";
import { PATIENCE_SECONDS } from "../../../desk/desk";
import { store } from "../../../sync/session";
import { today } from "../offline/StartTonight";
import { hasNightToOffer } from "../phoneOnly/offer";

const PATIENCE_MS = PATIENCE_SECONDS * 1000;

async function lastOpened(): Promise<string | undefined> {
  const records = await store.records().catch(() => []);
  const desks = records.filter(({ snapshot, phoneOnly }) => snapshot?.desk && !phoneOnly);
  const last = desks.find(({ id }) => id === recall("desk"));
  const todays = [last, ...desks].find((each) => each?.snapshot?.event.starts.startsWith(today()));
  return (todays ?? last)?.id;
}

export function Opening() {
  useEffect(() => {
    let wanted = true;
    const open = (id?: string | null) =>
      wanted && go(id ? `/desk/e/${id}/now` : "/desk/events", { replace: true });
    const timer = setTimeout(() => lastOpened().then((id) => id && open(id)), PATIENCE_MS);
    call("POST", "tonight").then(
      async ({ event_id }) =>
        (await hasNightToOffer()) ? wanted && go("/desk/move", { replace: true }) : open(event_id),
      (error) =>
        error instanceof Refusal && error.code === "offline" ? lastOpened().then(open) : signIn(),
    );
    const signIn = () => wanted && go("/desk/sign-in", { replace: true });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  return (
    <Frame title="Organizer's desk">
      <p role="status">Loading…</p>
    </Frame>
  );
}
