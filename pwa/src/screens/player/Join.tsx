import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import { Refusal } from "../../api/network";
import type { Schemas } from "../../api/types";
import { useAction, useLoad } from "../../browser/requests";
import { go, useStep } from "../../browser/router";
import { Empty, Problem, Waiting } from "../../components/Feedback";
import { Frame } from "../../components/Frame";
import { lazy } from "../../components/lazy";
import type { EventView } from "../../event/view";
import { hasPlay } from "../../scoring/tally";
import type { EventRecord } from "../../storage/store";
import { sessionFor, store } from "../../sync/session";
import { NameList } from "./NameList";

const WalkIn = lazy(() => import("./WalkIn").then((module) => module.WalkIn));
export const WrongName = lazy(() => import("./WrongName").then((module) => module.WrongName));

type Person = Schemas["Name"];

/** After the server has taken the name: keep the event on the phone, then show the seat. */
export async function enterEvent(code: string, { event_id, person }: Schemas["Joined"]) {
  const session = sessionFor(event_id);
  await session.enter({ code, person });
  await session.remember({ passed: [] });
  if ((await store.records().catch(() => [])).some(({ scanned }) => scanned)) {
    await import("../../sync/arriving").then((module) => module.gather(store, session.syncer));
    await session.reload();
  }
  // Without this, Safari clears a site that goes unused for seven days, and players come weekly.
  void navigator.storage?.persist?.();
  go(`/e/${event_id}`, { replace: true });
}

/** Someone who scans the QR again with no signal wants their seat, which the phone holds. */
export async function seatHeldFor(code: string, error: unknown): Promise<string | undefined> {
  if (!(error instanceof Refusal && error.code === "offline")) return undefined;
  return heldSeat(code);
}

/** One bar of signal leaves a request hanging, where none would fail it at once. */
const PATIENCE_MS = 4000;

async function heldSeat(code: string): Promise<string | undefined> {
  const records = await store.records().catch(() => []);
  // A series' nights share one code, and the latest is the one wanted.
  const startOf = ({ snapshot }: EventRecord) => snapshot?.event.starts ?? "";
  const [held] = records
    .filter(({ joined }) => joined?.code.toUpperCase() === code.toUpperCase())
    .sort((a, b) => startOf(b).localeCompare(startOf(a)));
  return held && `/e/${held.id}`;
}

/** This phone's cards that say something in its present name. */
export const cardsInMyName = (view: EventView) =>
  view.items
    .map((item) => item.body)
    .filter((card) => card.author === view.person && (hasPlay(card) || card.disputes));

export function Join({ code }: { code: string }) {
  const params = { code };
  const notMe = location.search === "?not-me";
  const [seatLeft, setSeatLeft] = useState<string>();
  const enterAs = async (person: string) =>
    enterEvent(code, await call("POST", "join/{code}", { params, body: { person } }));
  function noSignal(seat?: string) {
    if (notMe) setSeatLeft(seat);
    else if (seat) go(seat, { replace: true });
  }
  const invitation = useLoad(async () => {
    try {
      const found = await call("GET", "join/{code}", { params });
      if (found.you && !notMe) await enterAs(found.you).catch(() => {});
      await sessionFor(found.event_id).reload();
      return found;
    } catch (error) {
      noSignal(await seatHeldFor(code, error));
      throw error;
    }
  });
  const waiting = !invitation.data && !invitation.error;
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => heldSeat(code).then(noSignal), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  const [doubtful, setDoubtful] = useStep<Person>();
  const action = useAction();
  /** What follows the question about cards kept under the old name. Not me asks it at once. */
  const [afterAsking, setAfterAsking] = useState(notMe ? { next: () => {} } : undefined);
  const [asked, setAsked] = useState(false);
  const session = invitation.data && sessionFor(invitation.data.event_id);
  const view = session?.view.value;
  const cards = view ? cardsInMyName(view) : [];
  const mustAsk = !asked && !!view && cards.length > 0;
  const become = (person: string, next: () => unknown) =>
    mustAsk && person !== view.person ? setAfterAsking({ next }) : next();
  const join = ({ id }: Person) => become(id, () => action.run(() => enterAs(id)));

  function list({ people, walk_ins }: Schemas["Invitation"]) {
    if (session && mustAsk && afterAsking) {
      const done = () => {
        setAsked(true);
        return afterAsking.next();
      };
      return <WrongName session={session} view={view} cards={cards} done={done} />;
    }
    if (doubtful) {
      return (
        <Empty title={`Are you ${doubtful.name}?`}>
          <p>Another phone has picked this name. That is fine if it is yours too.</p>
          <button class="main" onClick={() => join(doubtful)}>
            Yes, that's me
          </button>
          <button onClick={() => setDoubtful()}>No, go back</button>
        </Empty>
      );
    }
    return (
      <>
        <h2>{people.length ? "Tap your name" : "Nobody is on the list yet"}</h2>
        <NameList people={people} pick={(each) => (each.claimed ? setDoubtful : join)(each)} />
        {walk_ins ? (
          <WalkIn
            code={code}
            joined={(reply) => become(reply.person, () => enterEvent(code, reply))}
          />
        ) : (
          <p class="quiet">Not on the list? Ask the organizer to add you, then look again.</p>
        )}
        <button class="plain" onClick={invitation.retry}>
          Look again
        </button>
      </>
    );
  }
  if (seatLeft && !invitation.data) {
    return (
      <Frame title="Not me">
        <Empty title="Changing the name needs a signal">
          <p>Move to where there is one and try again. Until then, score on another phone.</p>
          <button class="main" onClick={invitation.retry}>
            Try again
          </button>
          <a class="button" href={seatLeft}>
            Back to my seat
          </a>
        </Empty>
      </Frame>
    );
  }
  return (
    <Frame title={invitation.data?.name ?? "Join"}>
      <Problem>{action.error}</Problem>
      <Waiting on={invitation}>{list}</Waiting>
      {invitation.error && (
        <a class="button plain" href="/home">
          Type a code, or open an event you have joined
        </a>
      )}
    </Frame>
  );
}
