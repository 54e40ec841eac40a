/** The card that each player carried, typed in round by round or as one total. */
import { useState } from "preact/hooks";
import { note, recall } from "../../../browser/preferences";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { listed, nameOf, plural } from "../../../scoring/words";
import { ClosedNotice } from "../door/ClosedNotice";
import type { AtDesk } from "../props";
import { CardForm } from "./CardForm";
import "./tally.css";
import { cardTitle, differenceInWords, inCardOrder } from "./words";

export function PlayerCards(at: AtDesk) {
  const { view, path } = at;
  const { tally } = view.snapshot;
  const [asTotals, setAsTotals] = useState(recall("totals") === "yes");
  const base = `/desk/e/${view.id}/cards`;
  if (!tally || !view.games.length) {
    return (
      <Empty title="No tables yet">
        <p>There are no cards to type until the tables are assigned.</p>
      </Empty>
    );
  }
  const { cards, to_type, differences, takes_totals, unfed } = tally;
  const players = inCardOrder(view, [...new Set(view.games.flatMap(({ sides }) => sides.flat()))]);
  const totals = asTotals && takes_totals;
  const person = players.find((id) => id === path[0]);
  if (person) {
    // Even a card that its partners' cards have settled is worth typing, as a check on them.
    const next = players.slice(players.indexOf(person) + 1).find((id) => !cards[id]);
    const done = (wasNew: boolean) =>
      go(wasNew && next ? `${base}/${next}` : base, { replace: true });
    return <CardForm key={person} {...at} {...{ person, totals, done }} />;
  }
  function choose(each: boolean) {
    note("totals", each ? "yes" : undefined);
    setAsTotals(each);
  }
  const first = players.find((id) => to_type.includes(id));
  return (
    <>
      <h2>Players' cards</h2>
      <ClosedNotice view={view} />
      {takes_totals && (
        <div class="choices">
          {[false, true].map((each) => (
            <button
              key={`${each}`}
              class="seating-order"
              aria-pressed={each === totals}
              onClick={() => choose(each)}
            >
              {each ? "One total" : "Round by round"}
            </button>
          ))}
        </div>
      )}
      <p class="quiet" data-testid="checks">
        {totals
          ? "A total cannot be checked against a partner's card, so a slip in adding goes unseen. It " +
            "gives no games won, loners or fines, and no standings for an earlier round." +
            (unfed.length ? ` It cannot break a tie by ${listed(unfed)}.` : "")
          : "Each round is checked against the partner's card, and against what a game can score."}
      </p>
      {differences.length > 0 && (
        <section class="card stack urgent" data-testid="differences">
          <h3>{plural(differences.length, "difference")}</h3>
          {differences.map((each) => (
            <div key={JSON.stringify(each)} class="stack">
              <p>{differenceInWords(view, each)}</p>
              <div class="choices">
                {inCardOrder(view, Object.keys(each.written)).map((id) => (
                  <a key={id} class="button" href={`${base}/${id}`}>
                    {nameOf(view.names, id)}'s card
                  </a>
                ))}
              </div>
            </div>
          ))}
        </section>
      )}
      <ul class="card menu" data-testid="player-cards">
        {players.map((id) => {
          const card = cards[id];
          const sum =
            card?.total ?? card?.points.reduce<number>((all, each) => all + (each ?? 0), 0);
          return (
            <li key={id}>
              <a href={`${base}/${id}`}>
                <span class="grow">{cardTitle(view, id)}</span>{" "}
                {card ? (
                  <b class="good nowrap">✓ {sum}</b>
                ) : (
                  to_type.includes(id) && <span class="warn nowrap">To type</span>
                )}
              </a>
            </li>
          );
        })}
      </ul>
      <div class="dock">
        <p role="status">
          {first
            ? `${plural(to_type.length, "card")} to type`
            : differences.length
              ? `${plural(differences.length, "difference")} to settle`
              : "✓ Every score is in"}
        </p>
        <a class="button main" href={first ? `${base}/${first}` : `/desk/e/${view.id}`}>
          {first ? "Type the next card" : "Done"}
        </a>
      </div>
    </>
  );
}
