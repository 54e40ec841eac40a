import { Bracket } from "../../../components/Bracket";
import { cutTo } from "../../../components/Fitted";
import { sectionsAt } from "../../../event/bracket";
import type { EventView } from "../../../event/view";
import { Heading, Sheet } from "./Sheet";

const ROUNDS_A_PAGE = 4;
/** The sheet's width in mm, over the ems that a round's column needs. */
const TYPE_MM = 186 / 12.2;

/** Sixteen teams to a page. A larger field gets a page for each part, then one for the last rounds. */
export function BracketSheets({ view }: { view: EventView }) {
  const bracket = view.snapshot.season!.bracket!;
  const last = bracket.rounds.length > ROUNDS_A_PAGE ? sectionsAt(bracket, Infinity, 3) : [];
  const pages = [...sectionsAt(bracket, 0, ROUNDS_A_PAGE), ...last];
  const names = cutTo(view.names, 11);
  return pages.map((page, at) => (
    <Sheet key={at} kind="flowing">
      <Heading view={view} title="Playoffs" page={[at, pages.length]} />
      <div
        class="print-bracket"
        style={{ fontSize: `${Math.min(6, TYPE_MM / page.rounds.length)}mm` }}
      >
        <Bracket bracket={page} names={names} />
      </div>
    </Sheet>
  ));
}
