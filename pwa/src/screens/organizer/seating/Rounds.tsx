/** Changes to whole rounds: adding, cutting, shuffling and seating one again. */
import { roundName } from "../../../event/rounds";
import { Answers, Asking } from "./Asking";
import { type AtSeating, namesOf, seatingAt, unseated } from "./places";
import { Preview } from "./Preview";

export function Rounds(at: AtSeating) {
  const { view, seating } = at;
  const [rounds, now] = [Number(at.path[0]), view.snapshot.plan.rounds.length];
  if (rounds) {
    const title = rounds > now ? `Add round ${rounds}` : `End the night after round ${rounds}`;
    const change = { rounds, first_round: Math.min(rounds, now) + 1 };
    return <Preview {...at} title={title} change={change} ownRound />;
  }
  const answers = view.snapshot.plan.rounds
    .filter(({ number }) => number >= seating.first_round - 1 && number < now)
    .map(({ number }) => ({
      label: roundName(view, number),
      href: seatingAt(view, "rounds", number),
    }));
  return (
    <Asking view={view} question="Which round is the last?">
      {!answers.length && <p>Round {now} cannot be cut.</p>}
      <Answers answers={answers} />
    </Asking>
  );
}

export function Shuffle(at: AtSeating) {
  return <Preview {...at} title="Shuffle again" change={{ shuffle: true }} ownRound />;
}

/** Asks for nothing new: it seats whoever lacks a game. */
export function Again(at: AtSeating) {
  const round = Number(at.path[0]) || undefined;
  const waiting = namesOf(at.view, unseated(at.view));
  const title = round ? `Seat round ${round} again` : `Seat ${waiting || "everyone"}`;
  return <Preview {...at} title={title} change={{ first_round: round }} />;
}
