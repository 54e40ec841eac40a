import { Bracket, Lead } from "../../components/Bracket";
import { fit, Fitted } from "../../components/Fitted";
import {
  BESIDE_A_NAME,
  columnsOf,
  paged,
  type Part,
  partsOf,
  ROUND,
  type Section,
  sectionOf,
  type Tree,
} from "../../event/bracket";
import type { EventView } from "../../event/view";
import { nameOf } from "../../scoring/words";
import { inside, Panel, SMALLEST, type Space, units } from "./Roll";

const LARGEST = 56;
/** The height of the champions' banner, in ems. */
const BANNER = 4.9;

const isLive = ({ over, winner, teams }: Tree["match"]) => !over && !winner && teams.some(Boolean);

/** The trees of a part in which a team has a match to come, from the earliest such round. */
function inPlay(part: Part, depth: number): Section[] {
  const sections: Section[] = [];
  const open = part.rounds.findIndex(({ matches }) => matches.some(isLive));
  for (let next = open; next >= 0 && next < part.rounds.length; next += depth) {
    // Near its end, a section reaches back to earlier rounds, to fill its columns.
    const from = Math.max(0, Math.min(next, part.rounds.length - depth));
    const live = ({ match, level, feeders }: Tree): boolean =>
      from + level >= next && (isLive(match) || feeders.some(live));
    const section = sectionOf(part, from, depth);
    sections.push({ ...section, trees: section.trees.filter(live) });
  }
  return sections.filter(({ trees }) => trees.length);
}

const ending = (part: Part, depth: number) =>
  sectionOf(part, Math.max(0, part.rounds.length - depth));

/** The whole bracket if one screen holds it. Otherwise what is being played, a page at a time. */
export function Playoffs({ view, space }: { view: EventView; space: Space }) {
  const bracket = view.snapshot.season!.bracket!;
  const parts = partsOf(bracket);
  const crowned = !!bracket.champion || !!bracket.decided;
  const { width, height } = inside(space);

  function atSize(sections: Section[], size: number) {
    const column = width / columnsOf(sections) / size;
    const room = column - BESIDE_A_NAME;
    const name = (team: string | null) =>
      Math.max(1.2, team ? fit(nameOf(view.names, team), room).height : 0);
    const tall = height / size - (crowned ? BANNER : 0);
    const { pages, fits } = paged(sections, tall, name);
    return { pages, size, column, room, fits: fits && column >= ROUND };
  }
  /** The fewest pages, and then the largest type. */
  function laidOut(sections: Section[]) {
    let best = atSize(sections, SMALLEST);
    while (best.fits && best.size < LARGEST) {
      const larger = atSize(sections, best.size + 2);
      if (!larger.fits || larger.pages.length > best.pages.length) break;
      best = larger;
    }
    return best;
  }
  function shown(depth: number) {
    const live = parts.flatMap((part) => inPlay(part, depth));
    const ends = parts.map((part) => ending(part, depth));
    return laidOut(live.length ? live : ends.filter(({ trees }) => trees.length === 1));
  }
  const whole = laidOut(parts.map((part) => sectionOf(part)));
  let layout = whole.fits && whole.pages.length === 1 ? whole : shown(3);
  // Very long names leave room for fewer rounds.
  for (const depth of [2, 1]) if (!layout.fits) layout = shown(depth);

  const { pages, size, column, room } = layout;
  const at = space.turn % pages.length;
  const style = { fontSize: units(size), height: units(height), "--column": `${column}em` };
  return (
    <Panel name="playoffs" title="The bracket" width={space.width} page={[at, pages.length]}>
      <div class="tv-bracket" style={style}>
        <Bracket
          bracket={bracket}
          names={view.names}
          sections={pages[at]}
          lead={crowned && <Lead bracket={bracket} names={view.names} />}
          drawName={(team) => <Fitted names={view.names} who={team} room={room} />}
        />
      </div>
    </Panel>
  );
}
