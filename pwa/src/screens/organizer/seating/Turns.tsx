/** Changes to one round: sitting it out, and swapping two seats. */
import type { Night } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
import { Answers, Asking, People } from "./Asking";
import { type AtSeating, busyIn, freeIn, gamesOf, namesOf, seatingAt, withStatus } from "./places";
import { Preview } from "./Preview";

function placeIn(night: Night, round: number, player: string): string {
  const table = gamesOf(night, player).find((seat) => seat.round === round)?.table;
  return table ? `table ${table}` : "bye";
}

export function SitOut(at: AtSeating) {
  const { night } = at;
  const [player, round] = at.path;
  const then = seatingAt(night, "sit-out", ...at.path);
  if (!player) {
    return (
      <Asking night={night} question="Who sits a round out?">
        <People night={night} among={withStatus(night, "playing")} then={then} />
      </Asking>
    );
  }
  const name = nameOf(night.names, player);
  if (round) {
    const change = { sit_out: { player, round: Number(round) }, first_round: Number(round) };
    return <Preview {...at} title={`${name} sits out round ${round}`} change={change} ownRound />;
  }
  const answers = gamesOf(night, player)
    .filter((seat) => !busyIn(at, seat.round).includes(player))
    .map((seat) => ({ label: `Round ${seat.round}`, href: `${then}/${seat.round}` }));
  return (
    <Asking night={night} question={`Which round does ${name} sit out?`}>
      <p>{answers.length ? "It counts as a bye." : `${name} has no game still to begin.`}</p>
      <Answers answers={answers} />
    </Asking>
  );
}

export function SitIn(at: AtSeating) {
  const [player = "", round] = at.path;
  const title = `${nameOf(at.night.names, player)} no longer sits out round ${round}`;
  const change = { sit_in: { player, round: Number(round) }, first_round: Number(round) };
  return <Preview {...at} title={title} change={change} ownRound />;
}

export function Swap(at: AtSeating) {
  const { night } = at;
  const [number, ...players] = at.path;
  const then = seatingAt(night, "swap", ...at.path);
  const free = night.snapshot.plan.rounds.map((each) => freeIn(at, each.number));
  const round = Number(number);
  if (!round) {
    const answers = free.flatMap((people, index) =>
      people.length > 2 ? [{ label: `Round ${index + 1}`, href: `${then}/${index + 1}` }] : [],
    );
    return (
      <Asking night={night} question="Swap seats in which round?">
        {!answers.length && <p>Every game has begun.</p>}
        <Answers answers={answers} />
      </Asking>
    );
  }
  if (players.length > 1) {
    const title = `${namesOf(night, players)} swap seats in round ${round}`;
    return <Preview {...at} title={title} change={{ swap: { round, players } }} ownRound />;
  }
  const among = (free[round - 1] ?? []).filter((id) => !players.includes(id));
  const question = players.length ? `Who swaps with ${namesOf(night, players)}?` : "Who moves?";
  return (
    <Asking night={night} question={question}>
      <People {...{ night, among, then }} hint={(id) => placeIn(night, round, id)} />
    </Asking>
  );
}
