/** Before the pad opens: who is at the table, one question at a time. */
import { go } from "../../../browser/router";
import { Form, Labelled } from "../../../components/Form";
import { Question } from "../../../components/pad/Question";
import { blankCard, myGames } from "../../../event/evening";
import { boundFor, roundFor, tablesIn } from "../../../event/movement";
import type { TableGame } from "../../../event/view";
import { hasPlay } from "../../../scoring/tally";
import { nameOf, sideName } from "../../../scoring/words";
import { saveMine } from "../../../sync/myCard";
import type { InEvent } from "../../../sync/session";
import { NameList } from "../NameList";

export interface Answers {
  /** My partner, then the opponent on my left, then the one on my right. */
  picked: string[];
}

interface Props extends InEvent {
  round: number;
  table?: number;
  /** The game that I was thought to be in. */
  was?: TableGame;
  answers: Answers;
  ask(answers?: Answers): void;
}

const QUESTIONS = ["Who is your partner?", "Who is on your left?", "Who is on your right?"];

export function WhoIsHere(props: Props) {
  const { view, round, table, was, answers, ask } = props;
  const seated = [view.entrant, ...answers.picked];
  const question = QUESTIONS[answers.picked.length];
  if (!question) return <Summary {...props} />;
  const likely = was?.sides.flat() ?? boundFor(view, round, table);
  const people = view.snapshot.roster.entrants
    .filter(({ id, status }) => status === "playing" && !seated.includes(id))
    .map(({ id }) => ({ id, name: nameOf(view.names, id) }))
    .sort(
      (a, b) => +likely.includes(b.id) - +likely.includes(a.id) || a.name.localeCompare(b.name),
    );
  return (
    <>
      <Question>{question}</Question>
      <NameList
        key={question}
        label="Find a name"
        people={people}
        pick={({ id }) => ask({ picked: [...answers.picked, id] })}
      />
      <p class="quiet">Not on the list? Ask the organizer to check them in.</p>
      <button
        class="plain"
        onClick={() =>
          ask(answers.picked.length ? { picked: answers.picked.slice(0, -1) } : undefined)
        }
      >
        Back
      </button>
    </>
  );
}

function Summary(props: Props) {
  const { view, was, answers } = props;
  const [partner = "", ...opponents] = answers.picked;
  const sides = [[view.entrant!, partner], opponents];
  const anywhere = view.has("sit_anywhere");
  const taken = myGames(view).filter(({ key }) => key !== was?.key);
  const rounds = view.snapshot.rounds.rounds
    .map(({ number }) => number)
    .filter((each) => !taken.some(({ round }) => round === each));

  async function start(values: Record<string, string>) {
    const round = Number(values.round ?? props.round);
    const game = {
      ...view.unplanned({ round, number: 1, sides }),
      table: Number(values.table ?? 0),
    };
    const blank = blankCard(view, game);
    const old = was && view.myCard(was.key);
    const played = old && hasPlay(old);
    const sameFour = old?.seats.every((id) => blank.seats.includes(id));
    if (played && (!sameFour || old.start || old.totals))
      throw new Error("Your card already has a score for other players. Undo that first.");
    // The card that is open is corrected, so that no second one is left behind.
    const kept = played && { hands: old.hands, first_dealer: old.first_dealer };
    await saveMine(props, old ? was : game, { ...blank, ...kept });
    go(`/e/${view.id}/score/${game.key}`);
  }
  const free = roundFor(view, sides.flat(), was);
  const [label, options, usual] = anywhere
    ? ["Round", rounds, free]
    : ["Table", tablesIn(view, props.round), props.table];
  return (
    <Form submit="Start scoring" onSubmit={start}>
      <section class="card center">
        <Question>{sideName(view.names, sides[0]!)}</Question>
        <p class="large">against {sideName(view.names, opponents)}</p>
      </section>
      {anywhere && !free && (
        <p class="notice" role="alert">
          In every round, one of you has played already, so this game would not count. Ask the
          organizer to add a round under More, then Details.
        </p>
      )}
      <Labelled
        label={label}
        hint={
          anywhere && free
            ? "It is the next for all four. Change it if one has played more."
            : undefined
        }
      >
        {(attributes) => (
          <select {...attributes} name={label.toLowerCase()} required>
            {!usual && <option value="">Choose</option>}
            {options.map((each) => (
              <option key={each} value={each} selected={each === usual}>
                {label} {each}
              </option>
            ))}
          </select>
        )}
      </Labelled>
    </Form>
  );
}
