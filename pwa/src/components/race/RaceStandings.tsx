/** The season race, for a player and at the desk. A name opens that player's nights, unless they are private. */
import { Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "../../../../api/upcard_api/templates/race.css";
import type { Schemas } from "../../api/types";
import { placeOf } from "../../event/ranking";
import { dollars, nameOf, ordinal, plural } from "../../scoring/words";
import { Empty } from "../Feedback";
import {
  type Line,
  measure,
  prizesNote,
  progress,
  shortDate,
  type Shown,
  unplaced,
  waitingNote,
} from "./reading";

interface Props {
  page: Schemas["RacePage"];
  race: Shown;
  /** The viewer. */
  person?: string;
  /** The address of another race, less its first day. */
  href: string;
  /** Shown above the table. */
  children?: ComponentChildren;
}

export function RaceStandings({ page, race, person, href, children }: Props) {
  const { lines, over } = race.result;
  const placed = lines.filter(({ rank }) => rank);
  const others = lines.filter(({ rank }) => !rank);
  const mine = lines.find((line) => line.person === person);
  const [waiting, prizes] = [waitingNote(race), prizesNote(race)];
  return (
    <>
      <div>
        <h2>Season race</h2>
        <p class="quiet">{progress(race)}</p>
      </div>
      {over && placed[0] && <Winner race={race} first={placed[0]} />}
      <p>
        {race.rule} {race.prizes}
      </p>
      {children}
      {page.pending > 0 && <p role="status">Still adding up older nights…</p>}
      {mine && (
        <p class="notice">
          <b>{ownPlace(race, mine)}</b>
        </p>
      )}
      {waiting && <p class="quiet">{waiting}</p>}
      {placed.length > 0 && <Table race={race} lines={placed} person={person} />}
      {prizes && <p class="quiet">{prizes}</p>}
      {others.length > 0 && (
        <Table race={race} lines={others} person={person} title={unplaced(race)} />
      )}
      {!lines.length && !page.pending && (
        <Empty title="No nights have counted yet">
          <p>A night counts once all its scores are in.</p>
        </Empty>
      )}
      {page.races
        .filter(({ first }) => first !== race.settings.first)
        .map(({ first, title }) => (
          <a key={first} class="button plain" href={`${href}/${first}`}>
            Season race: {title}
          </a>
        ))}
    </>
  );
}

const inPoints = (race: Shown, { figure }: Line) =>
  `${figure} points${race.settings.scoring.by === "average" ? " a night" : ""}`;

function ownPlace(race: Shown, line: Line): string {
  const { over } = race.result;
  if (line.rank) {
    const place = `${line.shared ? "tied for " : ""}${ordinal(line.rank)}`;
    return `You ${over ? "finished" : "are"} ${place}, with ${inPoints(race, line)}.`;
  }
  return over
    ? `You were ${plural(line.needs, "night")} short of qualifying.`
    : `Play ${plural(line.needs, "more night")} to qualify.`;
}

function Winner({ race, first }: { race: Shown; first: Line }) {
  const winners = race.result.lines.filter(({ rank }) => rank === 1);
  return (
    <section class="race-winner" data-testid="race-winner">
      <Trophy />
      <h3>Season {first.shared ? "winners" : "winner"}</h3>
      {winners.map(({ person }) => (
        <b key={person}>{nameOf(race.names, person)}</b>
      ))}
      <p>
        {inPoints(race, first)}
        {first.prize_cents > 0 && ` · ${dollars(first.prize_cents)}${first.shared ? " each" : ""}`}
      </p>
    </section>
  );
}

function Table(props: { race: Shown; lines: Line[]; person?: string; title?: string }) {
  const { race, lines, person, title } = props;
  return (
    <section class="card race-table">
      {title && <h3>{title}</h3>}
      <p class="race-row race-columns" aria-hidden="true">
        {lines[0]?.rank && <span class="race-place">Place</span>}
        <span class="race-name">Player</span>
        <span class="race-figure">{measure(race)}</span>
      </p>
      <ol class="race-lines">
        {lines.map((line) => (
          <Row key={line.person} race={race} line={line} mine={line.person === person} />
        ))}
      </ol>
    </section>
  );
}

function Row({ race, line, mine }: { race: Shown; line: Line; mine: boolean }) {
  const { rank, shared, needs, prize_cents } = line;
  const nights = [
    plural(line.played, "night"),
    line.dropped && `${line.dropped} dropped`,
    needs && !race.result.over && `needs ${needs} more`,
  ];
  const cells = (
    <>
      {rank && <span class="race-place">{placeOf({ rank, shared })}</span>}{" "}
      <span class="race-name">
        <span>{nameOf(race.names, line.person)}</span>
        {mine && " (you)"} <small>{nights.filter(Boolean).join(", ")}</small>
      </span>{" "}
      <span class="race-figure">
        <b>{line.figure}</b> {prize_cents > 0 && <small>{dollars(prize_cents)}</small>}
      </span>
    </>
  );
  if (!line.scores.length) return <li class="race-row">{cells}</li>;
  return (
    <li class={mine ? "me" : ""}>
      <details>
        <summary class="race-row">{cells}</summary>
        <ul class="race-scores">
          {line.scores.map(({ date, points, dropped }, at) => (
            <li key={at}>
              <small>{shortDate(date)}</small> {dropped ? <s>{points}</s> : <b>{points}</b>}{" "}
              {dropped && <small>dropped</small>}
            </li>
          ))}
        </ul>
      </details>
    </li>
  );
}
