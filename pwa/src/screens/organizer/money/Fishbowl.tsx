/** The draw. The server picks and records the names before the show begins. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { Field, Form } from "../../../components/Form";
import type { EventView } from "../../../event/view";
import { dollars, nameOf, plural } from "../../../scoring/words";
import type { Session } from "../../../sync/session";
import { passedOver } from "./draws";
import { type AtTill, inOrder, namesOf } from "./props";

type Preview = Schemas["ClosingPreview"];

interface Drawing {
  view: EventView;
  seen: Preview;
  draw: ReturnType<typeof useDraw>;
}

const STIR_MS = 1800;
const SLIPS = 7;

const luckyIn = ({ prizes }: Preview) => prizes.filter(({ kind }) => kind === "fishbowl");

/** The bowl is on the page and its button is at the foot, so they share this. */
export function useDraw(session: Session, seen: Preview, setSeen: (preview: Preview) => void) {
  const action = useAction();
  const [drawing, setDrawing] = useState(false);
  /** How many of the drawn names are still to come out of the bowl. */
  const [hidden, setHidden] = useState(0);
  const [picked, setPicked] = useState<string[]>();
  const lucky = luckyIn(seen);

  useEffect(() => {
    if (!hidden) return;
    const timer = setTimeout(() => {
      setHidden(hidden - 1);
      setDrawing(hidden > 1);
    }, STIR_MS);
    return () => clearTimeout(timer);
  }, [hidden]);

  /** The desk's own request must not look like a change made by someone else. */
  async function update(request: () => Promise<Preview>, show = false) {
    setDrawing(true);
    let suspense = 0;
    try {
      const after = await request();
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      suspense = show && !still ? luckyIn(after).length - lucky.length : 0;
      setHidden(suspense);
      setSeen(after);
      setPicked(undefined);
    } catch (error) {
      void session.sync();
      throw error;
    } finally {
      setDrawing(suspense > 0);
    }
  }
  const take = (names?: string[]) =>
    action.run(() =>
      update(() => session.call("POST", "draws", { body: { preview: seen.tag, names } }), !names),
    );
  const setAside = (reason = "") =>
    update(() => session.call("POST", "draws/set-aside", { body: { preview: seen.tag, reason } }));

  return { action, drawing, hidden, picked, setPicked, take, setAside };
}

export function DrawButton({ view, seen, draw: { action, picked, take } }: Drawing) {
  const ready = !picked || picked.length === seen.to_draw;
  return (
    <button
      class="main"
      aria-disabled={action.busy || !ready}
      onClick={() => ready && take(picked)}
    >
      {!picked
        ? `Draw ${plural(seen.to_draw, "name")}`
        : ready
          ? `Record ${namesOf(view, picked)}`
          : `Mark ${plural(seen.to_draw, "name")}`}
    </button>
  );
}

export function Fishbowl({ view, till, seen, draw }: AtTill & Drawing) {
  const { drawing, hidden, picked, setPicked, setAside } = draw;
  const lucky = luckyIn(seen);
  const bowl = useRef<HTMLElement>(null);
  useEffect(() => {
    if (drawing) bowl.current?.scrollIntoView({ block: "center" });
  }, [drawing]);
  const lapsed = new Set(till.draws.flatMap(({ fates_now }) => passedOver(view, fates_now)));
  return (
    <section class="card stack" data-testid="fishbowl" ref={bowl}>
      <h3>The fishbowl</h3>
      {!picked && (
        <div class={drawing ? "money-bowl stirred" : "money-bowl"} aria-hidden="true">
          {Array.from({ length: SLIPS }, (_, slip) => (
            <i key={slip} />
          ))}
        </div>
      )}
      <div class="stack" role="status">
        {lucky.slice(0, lucky.length - hidden).map(({ entrant, cents }) => (
          <p key={entrant} class="money-slip">
            <b>{nameOf(view.names, entrant)}</b> wins {dollars(cents)}
          </p>
        ))}
        {hidden > 0 && <p class="center">{hidden < lucky.length ? "And…" : "Drawing…"}</p>}
      </div>
      {!drawing && lapsed.size > 0 && <p class="quiet">Drawn earlier: {[...lapsed].join(" ")}</p>}
      {seen.to_draw > 0 && !picked && (
        <>
          <p class="center">
            {plural(seen.bowl.length, "name")} in the bowl: everyone still here who won nothing.
          </p>
          <button class="plain" onClick={() => setPicked([])}>
            We use a real bowl
          </button>
        </>
      )}
      {picked && (
        <>
          <p>Put these names in your bowl, draw {seen.to_draw}, and mark who came out.</p>
          <div class="money-ticks">
            {inOrder(view, seen.bowl).map((id) => (
              <button
                key={id}
                class="plain toggle"
                aria-pressed={picked.includes(id)}
                onClick={() =>
                  setPicked(
                    picked.includes(id)
                      ? picked.filter((other) => other !== id)
                      : [...picked, id].slice(-seen.to_draw),
                  )
                }
              >
                {nameOf(view.names, id)}
              </button>
            ))}
          </div>
          <button class="plain" onClick={() => setPicked(undefined)}>
            Let Upcard draw instead
          </button>
        </>
      )}
      {lucky.length > 0 && !hidden && (
        <details>
          <summary>Something wrong with the draw?</summary>
          <Form submit="Set this draw aside" onSubmit={({ reason }) => setAside(reason)}>
            <Field
              label="Reason"
              hint="These names and your reason stay in the treasurer's report."
              name="reason"
              maxLength={200}
              required
            />
          </Form>
        </details>
      )}
    </section>
  );
}
