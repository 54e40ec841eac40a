/** Getting tonight's seating from the desk's screen, with no signal. */
import { useState } from "preact/hooks";
import { useAction, useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Problem } from "../../../components/Feedback";
import { Frame } from "../../../components/Frame";
import { Scanner } from "../../../components/qr/Scanner";
import { codeIn, idFor, keepSeating, regularOn } from "../../../qr/scannedSeating";
import { readSeatingCode, type SeatingCode } from "../../../qr/seatingCode";
import { sessionFor, store } from "../../../sync/session";
import { cardsInMyName, WrongName } from "../Join";
import { NameList } from "../NameList";

async function enter(seating: SeatingCode, person: string): Promise<void> {
  const session = sessionFor(idFor(await store.records(), seating));
  await keepSeating(store, session.syncer, seating, person);
  void navigator.storage?.persist?.();
  go(`/e/${session.id}`, { replace: true });
}

/** With the `id` of a night that was scanned earlier, it only asks for the name again. */
export function ScanSeating({ id }: { id: string }) {
  return id ? <NotMe id={id} /> : <Scan />;
}

function Scan() {
  const [seating, setSeating] = useState<SeatingCode>();
  async function take(contents: unknown) {
    const read = readSeatingCode(contents);
    const person = regularOn(await store.records(), read);
    return person ? enter(read, person) : setSeating(read);
  }
  return (
    <Frame title={seating?.parts.event.name ?? "Scan the seating"}>
      {seating ? (
        <Names seating={seating} />
      ) : (
        <>
          <p>Point the camera at the code on the desk's screen. Hold still until the bar fills.</p>
          <Scanner kind="seating" take={take} />
          <p class="quiet">If it will not scan, ask for your table and keep score on paper.</p>
          <a class="button plain" href="/home">
            Type a code, or open an event you have joined
          </a>
        </>
      )}
    </Frame>
  );
}

function NotMe({ id }: { id: string }) {
  const session = sessionFor(id);
  const [asked, setAsked] = useState(false);
  useLoad(session.reload);
  const view = session.view.value;
  const seating = view && codeIn(view.held.record);
  if (!session.held.value.loaded) return null;
  if (!seating) return <Scan />;
  const cards = cardsInMyName(view);
  return (
    <Frame title={seating.parts.event.name}>
      {cards.length && !asked ? (
        <WrongName session={session} view={view} cards={cards} done={() => setAsked(true)} />
      ) : (
        <Names seating={seating} />
      )}
    </Frame>
  );
}

function Names({ seating }: { seating: SeatingCode }) {
  const action = useAction();
  const { entrants, names } = seating.parts.roster;
  const people = entrants
    .flatMap(({ members }) => members)
    .map((id) => ({ id, name: names[id]! }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <h2>Tap your name</h2>
      <Problem>{action.error}</Problem>
      <NameList people={people} pick={({ id }) => action.run(() => enter(seating, id))} />
      <p class="quiet">Not on the list? Ask the organizer to add you, then scan again.</p>
      <a class="button plain" href="/home">
        Not now
      </a>
    </>
  );
}
