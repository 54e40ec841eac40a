/** One round's seating in large type, to be read out to the room. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { Empty } from "../../../components/Feedback";
import { roundInPlay } from "../../../event/hall";
import { matchesOf } from "../../../event/matches";
import { roundName } from "../../../event/rounds";
import type { EventView, TableGame } from "../../../event/view";
import { nameOf, sideName } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { byName, namesOf } from "./places";
import "./seating.css";

interface OneRound {
  view: EventView;
  games: TableGame[];
  byes: string[];
}

export function WhoSitsWhere({ view }: AtDesk) {
  const { rounds } = view.snapshot.plan;
  // The round stays as it was chosen, so that a score coming in does not turn the page.
  const [chosen, choose] = useState(() => roundInPlay(view));
  const [tableByTable, setTableByTable] = useState(true);
  const round = rounds.find(({ number }) => number === chosen) ?? rounds[0];
  if (!round) {
    return (
      <Empty title="No tables yet">
        <a class="button main" href={`/desk/e/${view.id}/players`}>
          Check people in
        </a>
      </Empty>
    );
  }
  const games = matchesOf(view.games.filter((game) => game.round === round.number));
  const List = tableByTable ? ByTable : ByName;
  return (
    <>
      <div class="row">
        <h2>Who sits where</h2>
        <select
          class="round"
          aria-label="Round"
          value={round.number}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {rounds.map(({ number }) => (
            <option key={number} value={number}>
              {roundName(view, number)}
            </option>
          ))}
        </select>
      </div>
      <div class="choices">
        {[true, false].map((each) => (
          <button
            key={`${each}`}
            aria-pressed={each === tableByTable}
            class="seating-order"
            onClick={() => setTableByTable(each)}
          >
            {each ? "By table" : "By name"}
          </button>
        ))}
      </div>
      <ul class="card list seating-aloud" data-testid="who">
        <List view={view} games={games} byes={round.byes ?? []} />
      </ul>
      <StillToCome view={view} round={round} />
    </>
  );
}

function ByTable({ view, games, byes }: OneRound) {
  return (
    <>
      {games.map(({ key, table, sides }) => (
        <li key={key}>
          <h3>Table {table}</h3>
          {sides.map((side, at) => (
            <p key={side.join()}>
              {at > 0 && <span class="quiet">against </span>}
              {sideName(view.names, side)}
            </p>
          ))}
        </li>
      ))}
      {byes.length > 0 && (
        <li>
          <h3>Sitting out</h3>
          <p>{namesOf(view, byes)}</p>
        </li>
      )}
    </>
  );
}

function ByName({ view, games, byes }: OneRound) {
  const tables = new Map(
    games.flatMap(({ sides, table }) => sides.flat().map((id) => [id, table])),
  );
  return (
    <>
      {byName(view, [...tables.keys(), ...byes]).map((id) => (
        <li key={id} class="row">
          {nameOf(view.names, id)} <b>{tables.has(id) ? `Table ${tables.get(id)}` : "Sits out"}</b>
        </li>
      ))}
    </>
  );
}

/** Where winners move, those whose table is not complete until more results are in. */
function StillToCome({ view, round }: { view: EventView; round: Schemas["Round"] }) {
  const moving = view.snapshot.movement?.rounds.find(({ number }) => number === round.number);
  if (!moving || !round.waiting) return null;
  function place(id: string): string {
    const [table, whose] = [moving!.heading[id], moving!.takes[id]];
    return table
      ? `Table ${table}`
      : whose
        ? `${nameOf(view.names, whose)}'s seat`
        : "Not known yet";
  }
  return (
    <>
      <h3>Waiting for results</h3>
      <ul class="card list" data-testid="to-come">
        {byName(view, round.waiting).map((id) => (
          <li key={id} class="row">
            {nameOf(view.names, id)} <b>{place(id)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
