/** In a series, a phone goes on to each new night by itself. */
import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import { useLoad } from "../../browser/requests";
import { go } from "../../browser/router";
import { wallClock } from "../../event/dates";
import { isSynced } from "../../storage/store";
import { type Session, sessionFor } from "../../sync/session";

const ASK_EVERY_MS = 20_000;

/** The earlier night that the player asked to see. */
let lookingBack: string | undefined;

export function NextWeek({ session, publicId }: { session: Session; publicId: string }) {
  const { link, items, record } = session.held.value;
  const { event, plan } = record.snapshot!;
  // This night's cards go first, since only the night on the screen keeps trying to send.
  const free = link !== "offline" && items.every((item) => isSynced(item) || item.problem);
  const { data, retry } = useLoad(async () => {
    if (!free || document.hidden || lookingBack === session.id) return undefined;
    const request = { params: { public_id: publicId }, body: { event_id: session.id } };
    const found = await call("POST", "public/{public_id}/follow", request);
    if (found.go_to) await sessionFor(found.go_to).enter(record.joined);
    return found;
  }, [free, event.closed_at]);
  useEffect(() => {
    if (data?.go_to && sessionFor(data.go_to).held.value.link !== "offline")
      go(`/e/${data.go_to}`, { replace: true });
  }, [data]);
  useEffect(() => {
    const timer = setInterval(retry, ASK_EVERY_MS);
    document.addEventListener("visibilitychange", retry);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", retry);
    };
  }, []);
  return (
    <>
      {data?.coming && (
        <a class="button plain" href={`/p/${publicId}`}>
          Next night: {wallClock(data.coming)}
        </a>
      )}
      {data?.last && !plan.rounds.length && (
        <a class="button plain" href={`/e/${data.last}`} onClick={() => (lookingBack = data.last)}>
          How I did last time
        </a>
      )}
    </>
  );
}
