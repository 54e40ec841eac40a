import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../../api/network";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { Field } from "../../../components/Form";
import { sideName } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { gamesOf } from "../seating/places";
import { cardTitle, differenceInWords } from "./words";

interface Props extends AtDesk {
  person: string;
  /** How a card that is not yet typed is asked for. */
  totals: boolean;
  done(wasNew: boolean): void;
}

export function CardForm({ session, view, person, totals, done }: Props) {
  const { cards, differences, last_round } = view.snapshot.tally!;
  // The card as it was when the form opened, so that another organizer's change is noticed.
  const [seen, setSeen] = useState(cards[person]);
  const [asTotal] = useState(seen ? seen.total !== null : totals);
  const [texts, setTexts] = useState(
    (asTotal ? [seen?.total] : (seen?.points ?? [])).map((each) => `${each ?? ""}`),
  );
  const form = useRef<HTMLFormElement>(null);
  const action = useAction();
  const boxes = () => [...form.current!.querySelectorAll("input")];
  useEffect(() => boxes()[0]?.focus(), []);

  const numbers = Array.from(texts, (text) => (text ? Number(text) : null));
  const save = (body: { points?: (number | null)[]; total?: number | null }) =>
    action.run(async () => {
      try {
        const request = {
          params: { person_id: person },
          body: { ...body, saw: seen?.version ?? 0 },
        };
        await session.call("PUT", "player-cards/{person_id}", request);
      } catch (error) {
        if (error instanceof Refusal && error.code === "changed") {
          await session.sync();
          const theirs = session.view.value?.snapshot.tally?.cards[person];
          setSeen(theirs);
          const has =
            theirs?.total ?? theirs?.points.map((each) => each ?? "–").join(", ") ?? "nothing";
          error.message += ` It now has ${has}. Saving replaces that.`;
        }
        throw error;
      }
      done(!seen);
    });
  function submit(event: SubmitEvent) {
    event.preventDefault();
    void save(asTotal ? { total: numbers[0] ?? null } : { points: numbers });
  }
  function onKeyDown(event: KeyboardEvent) {
    const next = boxes()[boxes().indexOf(event.currentTarget as HTMLInputElement) + 1];
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    next.focus();
  }
  const box = (at: number, label: string, hint: string) => (
    <Field
      key={at}
      {...{ label, hint, onKeyDown }}
      value={texts[at] ?? ""}
      inputMode="numeric"
      enterKeyHint="next"
      autoComplete="off"
      maxLength={4}
      onFocus={(event) => event.currentTarget.select()}
      onInput={({ currentTarget }) => {
        currentTarget.value = currentTarget.value.replace(/\D/g, "");
        setTexts(Object.assign([...texts], { [at]: currentTarget.value }));
      }}
    />
  );
  const games = gamesOf(view, person);
  const byes = view.snapshot.plan.rounds.filter((each) => each.byes?.includes(person));
  const forByes = byes.reduce((all, { number }) => all + view.rulesFor(number).bye_points, 0);
  return (
    <form ref={form} class="column" onSubmit={submit}>
      <h2>{cardTitle(view, person)}</h2>
      {differences
        .filter(({ written }) => person in written)
        .map((each) => (
          <p key={each.game} class="notice bad">
            {differenceInWords(view, each)}
          </p>
        ))}
      <div class="boxes tally-boxes">
        {asTotal
          ? box(
              0,
              "Total",
              `Up to round ${last_round}${forByes ? ", with the points for sitting out" : ""}`,
            )
          : games.map(({ round, sides }) => {
              const partners = sides
                .find((side) => side.includes(person))!
                .filter((id) => id !== person);
              return box(
                round - 1,
                `Round ${round}`,
                partners.length ? `with ${sideName(view.names, partners)}` : "solo",
              );
            })}
      </div>
      <div class="choices">
        <a class="button" href={`/desk/e/${view.id}/cards`}>
          All the cards
        </a>
        {seen && (
          <button type="button" onClick={() => save({})}>
            Clear this card
          </button>
        )}
      </div>
      <Problem>{action.error}</Problem>
      <div class="dock">
        {!asTotal && (
          <p>
            Adds up to <b>{numbers.reduce<number>((all, each) => all + (each ?? 0), forByes)}</b>
            {forByes > 0 && `, with ${forByes} for sitting out`}
          </p>
        )}
        <button class="main" aria-disabled={action.busy}>
          Save the card
        </button>
      </div>
    </form>
  );
}
