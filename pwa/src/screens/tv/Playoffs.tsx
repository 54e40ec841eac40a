import { Bracket } from "../../components/Bracket";
import { fit, Fitted } from "../../components/Fitted";
import { sectionsAt } from "../../event/bracket";
import type { EventView } from "../../event/view";
import { nameOf } from "../../scoring/words";
import { inside, Panel, SMALLEST, type Space, units } from "./Roll";

const LARGEST = 56;
/** In ems: a match's height less its two names, the champions' banner, and the width of a round. */
const [MATCH, BANNER, ROUND] = [2.8, 4.9, 12.2];
/** The ems that the seed, wins, padding and joining line take from a round. */
const BESIDE_A_NAME = 6.6;

/** Eight teams at a time, from the round being played, or four if their names are very long. */
export function Playoffs({ view, space }: { view: EventView; space: Space }) {
  const bracket = view.snapshot.season!.bracket!;
  const open = bracket.rounds.findIndex(({ matches }) =>
    matches.some(({ winner, over }) => !winner && !over),
  );
  const { width, height } = inside(space);

  function laidOut(roundsShown: number) {
    const pages = sectionsAt(bracket, open < 0 ? Infinity : open, roundsShown);
    const { rounds, champion, decided } = pages[0]!;
    const roomAt = (size: number) => width / rounds.length / size - BESIDE_A_NAME;
    const heightAt = (size: number) => {
      const names = bracket.seeds.map((id) => fit(nameOf(view.names, id), roomAt(size)).height);
      const match = MATCH + 2 * Math.max(1.2, ...names);
      return size * (rounds[0]!.matches.length * match + (champion || decided ? BANNER : 0));
    };
    let size = Math.floor(Math.min(LARGEST, width / rounds.length / ROUND));
    while (heightAt(size) > height) size--;
    return { pages, size, room: roomAt(size) };
  }
  const eight = laidOut(3);
  const { pages, size, room } = eight.size >= SMALLEST ? eight : laidOut(2);
  const at = space.turn % pages.length;
  return (
    <Panel name="playoffs" title="The bracket" width={space.width} page={[at, pages.length]}>
      <div class="tv-bracket" style={{ fontSize: units(size), height: units(height) }}>
        <Bracket
          bracket={pages[at]!}
          names={view.names}
          drawName={(team) => <Fitted names={view.names} who={team} room={room} />}
        />
      </div>
    </Panel>
  );
}
