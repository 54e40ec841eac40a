/** The seating for the wall: by name to find your table, and by round to see who is at it. */
import { Fitted, FittedText } from "../../../components/Fitted";
import { wallClock } from "../../../event/dates";
import {
  chunks,
  evenChunks,
  hasBye,
  playing,
  type Sitting,
  sittings,
  sittingsByEntrant,
} from "../../../event/hall";
import { forfeiting, isForfeited } from "../../../event/matches";
import { roundName } from "../../../event/rounds";
import { roundOf, startsOf } from "../../../event/season";
import type { EventView } from "../../../event/view";
import {
  listedUnder,
  type Listing,
  listingOf,
  listings,
  movedOut,
  inClub,
  roundTitle,
} from "../../../event/weeks";
import { listed, nameOf } from "../../../scoring/words";
import { Heading, Sheet } from "./Sheet";

const NAMES_A_PAGE = 40;
const ROUNDS_A_PAGE = 12;

export function SeatingChart({ view }: { view: EventView }) {
  const seated = sittingsByEntrant(view);
  const numbers = view.snapshot.plan.rounds.map(({ number }) => number);
  const byName = playing(view, view.fullNames);
  const pages = evenChunks(numbers, ROUNDS_A_PAGE).flatMap((rounds) =>
    evenChunks(byName, NAMES_A_PAGE).map((players) => ({ rounds, players })),
  );
  const cell = (id: string, round: number) => {
    const sitting = seated.get(id)?.find((each) => each.round === round);
    if (!sitting) return <small>{hasBye(view, id, round) ? "bye" : "–"}</small>;
    return `${sitting.table}${sitting.sides.length === 3 ? "*" : ""}`;
  };
  const threes = view.games.some(({ sides }) => sides.length === 3);
  const note = `Your table in each round${threes ? " · * three players" : ""}`;
  return pages.map(({ rounds, players }, at) => (
    <Sheet key={at}>
      <Heading view={view} title="Seating chart" note={note} page={[at, pages.length]} />
      <table class="print-list print-chart" style={{ "--rows": players.length }}>
        <thead>
          <tr>
            <th class="print-name">Player</th>
            {rounds.map((round) => (
              <th key={round}>R{round}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((id) => (
            <tr key={id}>
              <th scope="row">
                <Fitted names={view.fullNames} who={id} room={18.5} tall={1.35} />
              </th>
              {rounds.map((round) => (
                <td key={round}>{cell(id, round)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Sheet>
  ));
}

/** In rows of a table. A round's title takes two, and so do its byes. */
const LINES_A_PAGE = 39;

/** A night's rounds or a season's weeks. One is split between pages only if it fills a whole one. */
export function Rounds({ view, title }: { view: EventView; title: string }) {
  const all = sittings(view);
  const blocks = listings(view).flatMap((number) => {
    const byes = view.snapshot.plan.rounds.find((each) => each.number === number)?.byes ?? [];
    const inRound = [...listedUnder(view, number, all), ...movedOut(view, number, all)];
    return chunks(inRound, LINES_A_PAGE - 4).map((tables, at, parts) => ({
      number,
      tables,
      continued: at > 0,
      byes: at === parts.length - 1 ? byes : [],
    }));
  });
  const pages: (typeof blocks)[] = [];
  let left = 0;
  for (const block of blocks) {
    const lines = block.tables.length + (block.byes.length ? 4 : 2);
    if (lines > left) {
      pages.push([]);
      left = LINES_A_PAGE;
    }
    pages[pages.length - 1]!.push(block);
    left -= lines;
  }
  return pages.map((page, at) => (
    <Sheet key={at}>
      <Heading view={view} title={title} page={[at, pages.length]} />
      {page.map(({ number, tables, continued, byes }) => (
        <div key={number} class="print-round">
          <h4>
            {roundTitle(view, number)}
            {continued && ", continued"}
          </h4>
          {tables.map((sitting) => (
            <Fixture key={sitting.games[0]!.key} view={view} sitting={sitting} under={number} />
          ))}
          {byes.length > 0 && (
            <p class="print-byes">
              <FittedText
                text={`Bye: ${listed(byes.map((id) => nameOf(view.names, id)))}`}
                room={47}
                tall={2.5}
              />
            </p>
          )}
        </div>
      ))}
    </Sheet>
  ));
}

/** What is unusual about a match, and whether it needs a table on the night that it is under. */
function remarkOn(view: EventView, sitting: Sitting, under: Listing): [string, boolean] {
  const [moved, starts] = [inClub(view, sitting), startsOf(view, sitting)];
  if (isForfeited(view, sitting))
    return [forfeiting(view, sitting.games[0]!)[1] ? "both forfeited" : "forfeited", false];
  if (moved === undefined) return ["", true];
  if (!moved) return ["postponed", false];
  if (listingOf(view, sitting) !== under) return [`moved to ${wallClock(moved)}`, false];
  const usualHour = typeof under === "number" && roundOf(view, under)?.starts === starts;
  const words = [
    sitting.round !== under && roundName(view, sitting.round).toLowerCase(),
    !usualHour && clockTime(starts),
  ];
  return [words.filter(Boolean).join(", "), true];
}

const clockTime = (starts: string) =>
  new Date(`${starts}:00Z`).toLocaleTimeString(undefined, {
    timeZone: "UTC",
    hour: "numeric",
    minute: "2-digit",
  });

function Fixture({ view, sitting, under }: { view: EventView; sitting: Sitting; under: Listing }) {
  const { table, sides, games } = sitting;
  const [remark, here] = remarkOn(view, sitting, under);
  const remarks = [
    (view.snapshot.season?.opponents ?? 1) > 1 && `game ${games[0]!.number}`,
    remark,
  ];
  const [kind, room] = view.pairs ? ["teams", 13.5] : sides.length === 3 ? ["three", 12] : ["", 19];
  return (
    <div class={`print-fixture ${kind}`}>
      <b>{here ? `Table ${table}` : "–"}</b>
      {sides.map((side, place) => [
        place > 0 && <i>vs</i>,
        <Fitted names={view.names} who={side} room={room} tall={1.45} />,
      ])}
      {view.weekly && <small>{remarks.filter(Boolean).join(", ")}</small>}
    </div>
  );
}
