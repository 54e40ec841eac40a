/** Changes to one round: sitting it out, and swapping two seats. */
import { roundName } from "../../../event/rounds";
import type { EventView } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
import { Answers, Asking, People } from "./Asking";
import { type AtSeating, busyIn, freeIn, gamesOf, namesOf, seatingAt, withStatus } from "./places";
import { Preview } from "./Preview";

function placeIn(view: EventView, round: number, player: string): string {
  const table = gamesOf(view, player).find((game) => game.round === round)?.table;
  return table ? `table ${table}` : "bye";
}

export function SitOut(at: AtSeating) {
  const { view } = at;
  const [player, round] = at.path;
  const then = seatingAt(view, "sit-out", ...at.path);
  if (!player) {
    return (
      <Asking view={view} question="Who sits a round out?">
        <People view={view} among={withStatus(view, "playing")} then={then} />
      </Asking>
    );
  }
  const name = nameOf(view.names, player);
  if (round) {
    const change = { sit_out: { player, round: Number(round) }, first_round: Number(round) };
    return <Preview {...at} title={`${name} sits out round ${round}`} change={change} ownRound />;
  }
  const answers = gamesOf(view, player)
    .filter((game) => !busyIn(at, game.round).includes(player))
    .map((game) => ({ label: game.roundName, href: `${then}/${game.round}` }));
  return (
    <Asking view={view} question={`Which round does ${name} sit out?`}>
      <p>{answers.length ? "It counts as a bye." : `${name} has no game still to begin.`}</p>
      <Answers answers={answers} />
    </Asking>
  );
}

export function SitIn(at: AtSeating) {
  const [player = "", round] = at.path;
  const title = `${nameOf(at.view.names, player)} no longer sits out round ${round}`;
  const change = { sit_in: { player, round: Number(round) }, first_round: Number(round) };
  return <Preview {...at} title={title} change={change} ownRound />;
}

export function Swap(at: AtSeating) {
  const { view } = at;
  const [number, ...players] = at.path;
  const then = seatingAt(view, "swap", ...at.path);
  const free = view.snapshot.plan.rounds.map((each) => freeIn(at, each.number));
  const round = Number(number);
  if (!round) {
    const answers = free.flatMap((people, index) =>
      people.length > 2
        ? [{ label: roundName(view, index + 1), href: `${then}/${index + 1}` }]
        : [],
    );
    return (
      <Asking view={view} question="Swap seats in which round?">
        {!answers.length && <p>Every game has begun.</p>}
        <Answers answers={answers} />
      </Asking>
    );
  }
  if (players.length > 1) {
    const title = `${namesOf(view, players)} swap seats in round ${round}`;
    return <Preview {...at} title={title} change={{ swap: { round, players } }} ownRound />;
  }
  const among = (free[round - 1] ?? []).filter((id) => !players.includes(id));
  const question = players.length ? `Who swaps with ${namesOf(view, players)}?` : "Who moves?";
  return (
    <Asking view={view} question={question}>
      <People {...{ view, among, then }} hint={(id) => placeIn(view, round, id)} />
    </Asking>
  );
}
