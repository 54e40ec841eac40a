import { Bracket, Lead } from "../../../components/Bracket";
import { fit, Fitted, widthOf } from "../../../components/Fitted";
import {
  BESIDE_A_NAME,
  columnsOf,
  paged,
  partsOf,
  ROUND,
  sectionsOf,
} from "../../../event/bracket";
import type { EventView } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
import { Heading, Sheet } from "./Sheet";

/** In millimeters: what a sheet has for matches, below its heading and two lines of words. */
const [WIDTH, HEIGHT] = [186, 222];
/** In ems. */
const [A_LONG_NAME, ROOM_TO_WRITE] = [12, 2];

/**
 * Four rounds across a page, or three if names are long. Each match is printed once, and a place
 * that is still empty says where its team comes from, so the sheets can be filled in by hand.
 */
export function BracketSheets({ view }: { view: EventView }) {
  const bracket = view.snapshot.season!.bracket!;
  const long = bracket.seeds.some((team) => widthOf(nameOf(view.names, team)) > A_LONG_NAME);
  const sections = partsOf(bracket).flatMap((part) => sectionsOf(part, long ? 3 : 4));
  const column = WIDTH / columnsOf(sections);
  const type = Math.min(long ? 4 : 5, column / ROUND);
  const box = { room: column / type - BESIDE_A_NAME, tall: long ? 4 : ROOM_TO_WRITE };
  const { pages } = paged(sections, HEIGHT / type, (team) =>
    Math.max(ROOM_TO_WRITE, team ? fit(nameOf(view.names, team), box.room, box.tall).height : 0),
  );
  return pages.map((page, at) => (
    <Sheet key={at} kind="flowing">
      <Heading view={view} title={view.weekly ? "Playoffs" : "Bracket"} page={[at, pages.length]} />
      <div class="print-bracket" style={{ fontSize: `${type}mm`, "--column": `${column}mm` }}>
        <Bracket
          bracket={bracket}
          names={view.names}
          sections={page}
          lead={at === 0 && <Lead bracket={bracket} names={view.names} />}
          drawName={(team) => <Fitted names={view.names} who={team} {...box} />}
        />
      </div>
    </Sheet>
  ));
}
