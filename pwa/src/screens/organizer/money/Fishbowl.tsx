/** The draws, one after another. The server picks and records the names before the show begins. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { Field, Form, Labelled } from "../../../components/Form";
import type { EventView } from "../../../event/view";
import { isolated, nameOf, plural } from "../../../scoring/words";
import type { Session } from "../../../sync/session";
import { type Drawing, drawingsIn, passedOver, slipsIn } from "./draws";
import { type AtTill, inOrder, namesOf } from "./props";

type Preview = Schemas["ClosingPreview"];

interface AtDraw {
  view: EventView;
  seen: Preview;
  draw: ReturnType<typeof useDraw>;
}

const STIR_MS = 1800;
const SLIPS = 7;

const nextIn = (seen: Preview) => drawingsIn(seen).find(({ to_draw }) => to_draw);
const isFishbowl = ({ bowl }: Drawing) => bowl.kind === "fishbowl";

/** The bowl is on the page and its button is at the foot, so they share this. */
export function useDraw(session: Session, seen: Preview, setSeen: (preview: Preview) => void) {
  const action = useAction();
  const [drawing, setDrawing] = useState(false);
  /** The keys of the slips that are drawn, and still to come out of the bowl. */
  const [hidden, setHidden] = useState<string[]>([]);
  const [picked, setPicked] = useState<string[]>();

  useEffect(() => {
    if (!hidden.length) return;
    const timer = setTimeout(() => {
      setHidden(hidden.slice(1));
      setDrawing(hidden.length > 1);
    }, STIR_MS);
    return () => clearTimeout(timer);
  }, [hidden]);

  /** The desk's own request must not look like a change made by someone else. */
  async function update(request: () => Promise<Preview>, show = false) {
    setDrawing(true);
    let suspense: string[] = [];
    try {
      const after = await request();
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const keys = (preview: Preview) => slipsIn(preview).map(({ key }) => key);
      if (show && !still) suspense = keys(after).filter((key) => !keys(seen).includes(key));
      setHidden(suspense);
      setSeen(after);
      setPicked(undefined);
    } catch (error) {
      void session.sync();
      throw error;
    } finally {
      setDrawing(suspense.length > 0);
    }
  }
  const take = (names?: string[]) =>
    action.run(() =>
      update(() => session.call("POST", "draws", { body: { preview: seen.tag, names } }), !names),
    );
  const setAside = (reason = "", bowl?: Drawing["bowl"]) =>
    update(() =>
      session.call("POST", "draws/set-aside", { body: { preview: seen.tag, reason, bowl } }),
    );

  return { action, drawing, hidden, picked, setPicked, take, setAside };
}

export function DrawButton({ view, seen, draw: { action, picked, take, drawing } }: AtDraw) {
  const next = nextIn(seen)!;
  const marked = !picked || picked.length === seen.to_draw;
  const ready = marked && !drawing;
  return (
    <button
      class="main"
      aria-disabled={action.busy || !ready}
      onClick={() => ready && take(picked)}
    >
      {!picked
        ? `Draw ${isFishbowl(next) ? plural(seen.to_draw, "name") : `for ${isolated(next.title)}`}`
        : marked
          ? `Record ${namesOf(view, picked)}`
          : `Mark ${plural(seen.to_draw, "name")}`}
    </button>
  );
}

export function Fishbowl({ view, till, seen, draw }: AtTill & AtDraw) {
  const { drawing, hidden, picked, setPicked, setAside } = draw;
  const [drawings, next, lucky] = [drawingsIn(seen), nextIn(seen), slipsIn(seen)];
  const several = !drawings.every(isFishbowl);
  const made = drawings.filter(({ drawn }) => drawn.length).reverse();
  const out = lucky.filter(({ key }) => !hidden.includes(key));
  const bowl = useRef<HTMLElement>(null);
  useEffect(() => {
    if (drawing) bowl.current?.scrollIntoView({ block: several ? "start" : "center" });
  }, [drawing]);
  const lapsed = new Set(till.draws.flatMap(({ fates_now }) => passedOver(view, fates_now)));
  return (
    <section class="card stack" data-testid="fishbowl" ref={bowl}>
      <h3>{several ? "The draws" : "The fishbowl"}</h3>
      {!picked && (
        <div class={drawing ? "money-bowl stirred" : "money-bowl"} aria-hidden="true">
          {Array.from({ length: SLIPS }, (_, slip) => (
            <i key={slip} />
          ))}
        </div>
      )}
      <div class="stack" role="status">
        {several && hidden.length > 0 && <p class="center">Drawing…</p>}
        {out.map(({ key, entrant, wins }) => (
          <p key={key} class="money-slip">
            <b>{nameOf(view.names, entrant)}</b> wins {wins}
          </p>
        ))}
        {!several && hidden.length > 0 && <p class="center">{out.length ? "And…" : "Drawing…"}</p>}
      </div>
      {!drawing && lapsed.size > 0 && <p class="quiet">Drawn earlier: {[...lapsed].join(" ")}</p>}
      {next && !picked && (
        <>
          <p class="center">
            {several && `Next is ${isolated(next.title)}. `}
            {plural(seen.bowl.length, "name")} in the bowl
            {isFishbowl(next) && ": everyone still here who won nothing"}.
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
      {made.length > 0 && !hidden.length && (
        <details>
          <summary>Something wrong with the draw?</summary>
          <Form
            submit="Set this draw aside"
            onSubmit={({ reason, which }) => setAside(reason, made[Number(which)]?.bowl)}
          >
            {several && (
              <Labelled label="Which draw">
                {(attributes) => (
                  <select {...attributes} name="which">
                    {made.map(({ title }, at) => (
                      <option key={at} value={at}>
                        For {title}
                      </option>
                    ))}
                  </select>
                )}
              </Labelled>
            )}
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
