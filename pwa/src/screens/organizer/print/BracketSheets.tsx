import { Bracket } from "../../../components/Bracket";
import { Fitted, widthOf } from "../../../components/Fitted";
import { sectionsAt } from "../../../event/bracket";
import type { EventView } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
import { Heading, Sheet } from "./Sheet";

const SHEET_MM = 186;
/** In ems: the least width of a round, and what the seed, wins and joining line take from it. */
const [ROUND, BESIDE_A_NAME] = [12.2, 6.6];
const A_LONG_NAME = 12;

/**
 * Sixteen teams to a page, or eight if their names are long. A larger field gets a page for each
 * part, then one for the last rounds.
 */
export function BracketSheets({ view }: { view: EventView }) {
  const bracket = view.snapshot.season!.bracket!;
  const long = bracket.seeds.some((team) => widthOf(nameOf(view.names, team)) > A_LONG_NAME);
  const roundsAPage = long ? 3 : 4;
  const last = bracket.rounds.length > roundsAPage ? sectionsAt(bracket, Infinity, 3) : [];
  const pages = [...sectionsAt(bracket, 0, roundsAPage), ...last];
  return pages.map((page, at) => {
    const column = SHEET_MM / page.rounds.length;
    const type = Math.min(long ? 4 : 6, column / ROUND);
    const box = { room: column / type - BESIDE_A_NAME, tall: long ? 4 : 2 };
    return (
      <Sheet key={at} kind="flowing">
        <Heading view={view} title="Playoffs" page={[at, pages.length]} />
        <div class="print-bracket" style={{ fontSize: `${type}mm` }}>
          <Bracket
            bracket={page}
            names={view.names}
            drawName={(team) => <Fitted names={view.names} who={team} {...box} />}
          />
        </div>
      </Sheet>
    );
  });
}
