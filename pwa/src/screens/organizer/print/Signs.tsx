/** What goes on the door and on the tables. */
import { wallClock } from "../../../event/dates";
import { playing } from "../../../event/hall";
import type { EventView } from "../../../event/view";
import { spaced } from "../../../scoring/words";
import { JoinCode } from "../event/JoinQr";
import { everyWeek } from "../series/words";
import { eventLine, Sheet, Suits } from "./Sheet";

export function Poster({ view, code, site }: { view: EventView; code: string; site: string }) {
  const { name, club, place, starts } = view.snapshot.event;
  const { series } = view.snapshot;
  return (
    <Sheet kind="print-poster">
      <div>
        <Suits />
        <p class="print-club">{club}</p>
        <h3 class={name.length > 22 ? "long" : ""}>{name}</h3>
        <p class="print-where">
          {[series ? everyWeek(series.starts) : wallClock(starts), place]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <JoinCode site={site} code={code} />
      <ol>
        <li>Point your phone's camera here</li>
        <li>Tap the link, then your name</li>
        <li>See your table and keep score</li>
      </ol>
      <div>
        <p>
          Or go to <b>{site.replace("https://", "")}</b> and type
        </p>
        <p class="print-code">{spaced(code)}</p>
        <p>No account, and nothing to install.</p>
      </div>
    </Sheet>
  );
}

/** The seating's tables or, before there is one, as many as the players would fill. */
export function tablesOf(view: EventView): number[] {
  const seated = [...new Set(view.games.map(({ table }) => table!))].sort((a, b) => a - b);
  const length = Math.ceil(playing(view).length / (view.pairs ? 2 : 4));
  return seated.length ? seated : Array.from({ length }, (_, at) => at + 1);
}

/** Folded across the middle, each stands on its table and reads from both sides. */
export function TableNumbers({ view }: { view: EventView }) {
  return tablesOf(view).map((table) => (
    <Sheet key={table} kind="print-tent">
      {[true, false].map((back) => (
        <div key={back} aria-hidden={back}>
          <p class="print-word">Table</p>
          <p class="print-number">{table}</p>
          <Suits />
          <p class="print-event">{eventLine(view)}</p>
        </div>
      ))}
    </Sheet>
  ));
}
