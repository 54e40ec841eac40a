/** A set of numbered cards for one head count. It names nobody and has no date, so it keeps. */
import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { Field } from "../../../components/Form";
import { chunks, playing } from "../../../event/hall";
import { Preview } from "../print/Print";
import { Sheet } from "../print/Sheet";
import type { AtDesk } from "../props";

const USUAL_PLAYERS = 24;
/** For a game played to a number of points. */
const USUAL_HANDS = 12;
const MOST_BOXES = 20;
const [BOXES_ON_A_HALF, ROUNDS_ON_A_HALF] = [8, 10];

type CardSet = Schemas["CardSet"];

export function PrintSet({ session, view }: AtDesk) {
  const [players, setPlayers] = useState(
    playing(view).length < 4 ? USUAL_PLAYERS : playing(view).length,
  );
  const [rounds, setRounds] = useState(view.snapshot.event.rounds);
  const loaded = useLoad(
    async () => ({
      players,
      ...(await session.call("GET", "card-set", { query: { players, rounds } })),
    }),
    [players, rounds],
  );
  const { data, error } = loaded;
  const set =
    !error && data?.players === players && data.rounds.length === rounds ? data : undefined;
  const count = (label: string, now: number, take: (count: number) => void, max: number) => (
    <Field
      label={label}
      type="number"
      min={1}
      max={max}
      defaultValue={`${now}`}
      onInput={({ currentTarget }) => take(Number(currentTarget.value))}
    />
  );
  return (
    <>
      <div class="print-controls column">
        <h2>Print numbered cards</h2>
        <p>Each head count has its own set, which never changes. Print those that you may need.</p>
        <div class="boxes">
          {count("Players", players, setPlayers, 400)}
          {count("Rounds", rounds, setRounds, 20)}
        </div>
        <Waiting on={{ ...loaded, data: set }}>
          {() => (
            <button class="main" onClick={() => print()}>
              <Printer /> Print
            </button>
          )}
        </Waiting>
      </div>
      {set && (
        <Preview>
          <Pages
            set={set}
            players={players}
            hands={view.rulesFor(1).scoring.hands || USUAL_HANDS}
          />
        </Preview>
      )}
    </>
  );
}

function Pages({ set, players, hands }: { set: CardSet; players: number; hands: number }) {
  const [wide, tall] = [hands > BOXES_ON_A_HALF, set.rounds.length > ROUNDS_ON_A_HALF];
  const cut = wide ? (tall ? "whole" : "down") : tall ? "across" : "quarters";
  const numbers = Array.from({ length: players }, (_, at) => `${at + 1}`);
  return chunks(numbers, (wide ? 1 : 2) * (tall ? 1 : 2)).map((page) => (
    <Sheet key={page[0]} kind={`print-cut ${cut}`}>
      {page.map((number) => (
        <NumberedCard key={number} set={set} number={number} boxes={Math.min(hands, MOST_BOXES)} />
      ))}
    </Sheet>
  ));
}

function NumberedCard({ set, number, boxes }: { set: CardSet; number: string; boxes: number }) {
  const hands = Array.from({ length: boxes }, (_, at) => at + 1);
  return (
    <div class="print-card tally-card" data-testid="card">
      <div class="tally-head">
        <h3>{number}</h3>
        <p>Name</p>
      </div>
      <table class="print-grid">
        <thead>
          <tr>
            <th class="tally-round">Rd</th>
            <th class="tally-box">Table</th>
            <th class="tally-box">With</th>
            {hands.map((hand) => (
              <th key={hand}>{hand}</th>
            ))}
            <th class="tally-box">Score</th>
          </tr>
        </thead>
        <tbody>
          {set.rounds.map(({ number: round, fixtures }) => {
            const game = fixtures.find(({ sides }) => sides.flat().includes(number));
            const partner = game?.sides
              .find((side) => side.includes(number))!
              .find((each) => each !== number);
            return (
              <tr key={round}>
                <th scope="row">{round}</th>
                <td class="print-big">{game?.table ?? "–"}</td>
                <td>{game && (partner ? <b>{partner}</b> : <small>solo</small>)}</td>
                {game ? hands.map((hand) => <td key={hand} />) : <td colSpan={boxes}>Sit out</td>}
                <td />
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="print-foot">
        <small class="grow">Set for {set.name}</small>
        <b>Total</b>
        <span class="print-total" />
      </div>
    </div>
  );
}
