/** Naming a substitute on the pad. It needs no signal. */
import { useState } from "preact/hooks";
import type { Card } from "../../../api/types";
import { Field, Form } from "../../../components/Form";
import { Back } from "../../../components/pad/CardQuestions";
import { Choices, Question, Seats } from "../../../components/pad/Question";
import type { Asking } from "../../../components/pad/sheet";
import { membersIn } from "../../../event/memberships";
import { unpermitted } from "../../../event/substitutes";
import type { EventView } from "../../../event/view";
import { entrantOf } from "../../../scoring/game";
import { handInWords, nameOf, plainName, withFullStop } from "../../../scoring/words";
import "./season.css";
import { couldBeFrom, guestId, nameKey, substituted } from "./substitution";

const MOST_SHOWN = 12;

export function Lineup({ view, sheet, ask, change }: Asking & { view: EventView }) {
  const { card, me } = sheet;
  const [out, setOut] = useState<string>();
  const [coming, setComing] = useState<{ person: string; name: string }>();
  const [doubtful, setDoubtful] = useState<{ next: Card; name: string }>();
  if (!out) {
    return (
      <>
        <Question>Who is not playing?</Question>
        <Seats sheet={sheet} onPick={setOut} without={[me]} />
        <p class="quiet">
          The phone that keeps score must be at the table. To stand in for{" "}
          {nameOf(view.names, view.person)}, use your own phone or another player's.
        </p>
        <Back ask={ask} />
      </>
    );
  }
  if (doubtful) {
    return (
      <>
        <Question>{`${doubtful.name} needs the organizer's permission`}</Question>
        <div class="stack grow">
          <p class="notice">
            This is a playoff game. Its score will be kept, but it counts only once the organizer
            allows this substitute.
          </p>
          <button onClick={() => change(doubtful.next)}>Play with {doubtful.name}</button>
        </div>
        <Choices>
          <button onClick={() => setDoubtful(undefined)}>Back</button>
        </Choices>
      </>
    );
  }
  async function seat(person: string, name: string, from?: number) {
    const known = person in view.snapshot.roster.names;
    const next = substituted(card, out!, person, known ? undefined : name, from);
    if (unpermitted(view, next).includes(person)) setDoubtful({ next, name });
    else await change(next);
  }
  async function pick(person: string, name: string) {
    if (couldBeFrom(card, out!, person).length) setComing({ person, name });
    else await seat(person, name);
  }
  if (coming) {
    const { person, name } = coming;
    return (
      <>
        <Question>{`When did ${name} sit down?`}</Question>
        <Since
          sheet={sheet}
          hands={couldBeFrom(card, out, person)}
          out={nameOf(view.names, out)}
          pick={(from) => seat(person, name, from)}
        />
        <Choices>
          <button onClick={() => setComing(undefined)}>Back</button>
        </Choices>
      </>
    );
  }
  return (
    <>
      <Question>{`Who plays in place of ${nameOf(view.names, out)}?`}</Question>
      <Bench view={view} card={card} team={entrantOf(card, out)} pick={pick} />
      <Choices>
        <button onClick={() => setOut(undefined)}>Back</button>
      </Choices>
    </>
  );
}

interface SinceProps extends Pick<Asking, "sheet"> {
  /** The indexes of the hands that could be the substitute's first. */
  hands: number[];
  out: string;
  pick(from?: number): Promise<void>;
}

function Since({ sheet: { card, tally, names, rules }, hands, out, pick }: SinceProps) {
  const numberOf = (index: number) =>
    (card.start?.hands ?? 0) + tally.each.slice(0, index).filter(({ counts }) => counts).length + 1;
  return (
    <div class="stack grow">
      {!tally.finished && (
        <button class="option" onClick={() => pick()}>
          <b>Just now</b>{" "}
          <small>The hands so far, and their fines, stay with {withFullStop(out)}</small>
        </button>
      )}
      {hands.map((index) => (
        <button key={index} class="option" onClick={() => pick(index)}>
          <b>{numberOf(index) > 1 || index ? `For hand ${numberOf(index)}` : "At the start"}</b>{" "}
          <small>{handInWords(names, rules.scoring, card.hands![index]!)}</small>
        </button>
      ))}
    </div>
  );
}

interface BenchProps {
  view: EventView;
  card: Card;
  team: string;
  pick(person: string, name: string): Promise<void>;
}

/** The team's own people first, then those on no team. */
function Bench({ view, card, team, pick }: BenchProps) {
  const [typed, setTyped] = useState("");
  const { bench, roster } = view.snapshot;
  const name = (id: string) => plainName(view.fullNames, id);
  const unsent = Object.keys(view.names).filter((id) => !(id in roster.names));
  const everyone = [...(bench?.people ?? []), ...unsent];
  const ours = [...membersIn(view, team, card.round), ...(bench?.allowed[team] ?? [])];
  const busy = roster.entrants.flatMap(({ status, members }) => (status === "left" ? [] : members));
  const order = (id: string) => (ours.includes(id) ? 0 : busy.includes(id) ? 2 : 1);
  const found = everyone
    .filter((id) => !card.seats.includes(id) && nameKey(name(id)).includes(nameKey(typed)))
    .sort((a, b) => order(a) - order(b) || name(a).localeCompare(name(b)));
  const teams = roster.entrants.map(({ id }) => id);
  const namesake = Object.keys(view.names).find(
    (id) => !teams.includes(id) && !(id in roster.aliases) && nameKey(name(id)) === nameKey(typed),
  );
  async function submit() {
    if (!namesake) return pick(guestId(view, typed), typed.trim());
    if (found.includes(namesake)) return pick(namesake, name(namesake));
    const why = card.seats.includes(namesake) ? "is already at the table" : "cannot play";
    throw new Error(`${name(namesake)} ${why}. If this is someone else, add an initial.`);
  }
  const field = (
    <Field
      label="Name"
      hint="Tap a name below, or type a guest's."
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      maxLength={60}
      pattern=".*\S.*"
      autocomplete="off"
      required
    />
  );
  return (
    <div class="stack grow season-bench">
      <Form submit={namesake ? `Seat ${name(namesake)}` : "Seat as a guest"} onSubmit={submit}>
        {field}
        <div class="names">
          {found.slice(0, MOST_SHOWN).map((id) => (
            <button key={id} type="button" onClick={() => pick(id, name(id))}>
              {name(id)}
            </button>
          ))}
        </div>
        {found.length > MOST_SHOWN && (
          <p class="quiet">Type a few letters to find {found.length - MOST_SHOWN} more.</p>
        )}
      </Form>
    </div>
  );
}
