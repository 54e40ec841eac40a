import { Fragment } from "preact";
import { Empty, Waiting } from "../../../components/Feedback";
import {
  measure,
  prizesNote,
  progress,
  type Shown,
  unplaced,
  useRace,
  waitingNote,
} from "../../../components/race/reading";
import { placeOf } from "../../../event/ranking";
import type { EventView } from "../../../event/view";
import { dollars, nameOf } from "../../../scoring/words";
import { Heading, Sheet } from "../print/Sheet";
import type { AtDesk } from "../props";
import "./race.css";

/** The address may end in the first day of another race than today's. */
export function RaceSheet({ view, path }: AtDesk) {
  return (
    <Waiting on={useRace(view.id, path[1] || undefined)}>
      {({ shown, pending }) =>
        pending ? (
          <p role="status">Still adding up older nights…</p>
        ) : shown?.result.lines.length ? (
          <Page view={view} race={shown} />
        ) : (
          <Empty title="Nothing to print yet">
            <p>No nights have counted in a season race.</p>
          </Empty>
        )
      }
    </Waiting>
  );
}

function Page({ view, race }: { view: EventView; race: Shown }) {
  const { lines, over } = race.result;
  const drops = lines.some(({ dropped }) => dropped);
  const prizes = lines.some(({ prize_cents }) => prize_cents);
  const firstUnplaced = lines.find(({ rank }) => !rank);
  return (
    <Sheet kind="flowing">
      <Heading view={view} title="Season race" note={progress(race)} />
      <p class="race-paper-rule">
        {race.rule} {race.prizes} {prizesNote(race)} {waitingNote(race)}
      </p>
      <table class="print-list race-paper">
        <thead>
          <tr>
            <th>Place</th>
            <th class="print-name">Player</th>
            <th>Nights</th>
            {drops && <th>Dropped</th>}
            <th>{measure(race)}</th>
            {prizes && <th>Prize</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <Fragment key={line.person}>
              {line === firstUnplaced && (
                <tr class="race-paper-break">
                  <th colSpan={4 + Number(drops) + Number(prizes)}>{unplaced(race)}</th>
                </tr>
              )}
              <tr>
                <td>{line.rank && placeOf({ rank: line.rank, shared: line.shared })}</td>
                <th scope="row">
                  {nameOf(race.names, line.person)}{" "}
                  {line.needs > 0 && !over && <small>needs {line.needs} more</small>}
                </th>
                <td>{line.played}</td>
                {drops && <td>{line.dropped || ""}</td>}
                <td>
                  <b>{line.figure}</b>
                </td>
                {prizes && <td>{line.prize_cents > 0 && dollars(line.prize_cents)}</td>}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
    </Sheet>
  );
}
