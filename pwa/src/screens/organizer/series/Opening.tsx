/** The desk's own address leads to tonight: by the server's choice or, with no signal, the last. */
import { useEffect } from "preact/hooks";
import { call } from "../../../api/client";
import { Refusal } from "../../../api/network";
import { recall } from "../../../browser/preferences";
import { go } from "../../../browser/router";
import { Frame } from "../../../components/Frame";
import { store } from "../../../sync/session";

/** One bar of signal leaves a request hanging, where none would fail it at once. */
const PATIENCE_MS = 4000;

async function lastOpened(): Promise<string | undefined> {
  const records = await store.records().catch(() => []);
  return records.find(({ id, snapshot }) => id === recall("desk") && snapshot?.desk)?.id;
}

export function Opening() {
  useEffect(() => {
    let wanted = true;
    const open = (id?: string | null) =>
      wanted && go(id ? `/desk/e/${id}/now` : "/desk/events", { replace: true });
    const timer = setTimeout(() => lastOpened().then((id) => id && open(id)), PATIENCE_MS);
    call("POST", "tonight").then(
      ({ event_id }) => open(event_id),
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
