import { Bracket } from "../../components/Bracket";
import { cutTo } from "../../components/Fitted";
import { sectionsAt } from "../../event/bracket";
import type { EventView } from "../../event/view";
import { inside, Panel, type Space, units } from "./Roll";

const ROUNDS_SHOWN = 3;
const LARGEST = 56;
/** In ems: a first-round match's height, the champions' banner, and the width of a round. */
const [MATCH, BANNER, ROUND] = [5.7, 4.9, 12.2];
/** The ems that the seed, wins, padding and joining line take from a round. */
const BESIDE_A_NAME = 6.6;

/** Eight teams at a time, from the round being played. */
export function Playoffs({ view, space }: { view: EventView; space: Space }) {
  const bracket = view.snapshot.season!.bracket!;
  const open = bracket.rounds.findIndex(({ matches }) =>
    matches.some(({ winner, over }) => !winner && !over),
  );
  const pages = sectionsAt(bracket, open < 0 ? Infinity : open, ROUNDS_SHOWN);
  const at = space.turn % pages.length;
  const { rounds, champion, decided } = pages[at]!;
  const { width, height } = inside(space);
  const tall = rounds[0]!.matches.length * MATCH + (champion || decided ? BANNER : 0);
  const size = Math.min(LARGEST, height / tall, width / rounds.length / ROUND);
  const names = cutTo(view.names, width / rounds.length / size - BESIDE_A_NAME);
  return (
    <Panel name="playoffs" title="The bracket" width={space.width} page={[at, pages.length]}>
      <div class="tv-bracket" style={{ fontSize: units(size), height: units(height) }}>
        <Bracket bracket={pages[at]!} names={names} />
      </div>
    </Panel>
  );
}
