/** A substitute on their own phone finds the game, and says whose place they take. */
import { useState } from "preact/hooks";
import { go } from "../../../browser/router";
import { ActionButton } from "../../../components/Form";
import { wallClock } from "../../../event/dates";
import { blankCard, isOver } from "../../../event/evening";
import { type Match, matchesOf, versus } from "../../../event/matches";
import { isPlayoff, roundName } from "../../../event/rounds";
import { clubDay, startsOf } from "../../../event/season";
import { unpermitted } from "../../../event/substitutes";
import { entrantOf } from "../../../scoring/game";
import { nameOf } from "../../../scoring/words";
import { saveMine } from "../../../sync/myCard";
import type { InEvent } from "../../../sync/session";
import { substituted } from "./substitution";

export function StandIn(props: InEvent & { close(): void }) {
  const { view, close } = props;
  const [match, setMatch] = useState<Match>();
  const [all, setAll] = useState(false);
  const playoffs = !!view.snapshot.season?.bracket;
  const open = matchesOf(
    view.games.filter(
      (game) =>
        isPlayoff(view, game) === playoffs &&
        !isOver(view, game.key) &&
        !game.sides.flat().includes(view.entrant ?? ""),
    ),
  );
  const day = (each: Match) => startsOf(view, each).slice(0, 10);
  const today = clubDay(view);
  const next = open
    .map(day)
    .filter((each) => each >= today)
    .sort()[0];
  const soon = open.filter((each) => (next ? day(each) === next : each.round === open[0]?.round));
  if (match) return <Whose {...props} match={match} back={() => setMatch(undefined)} />;
  return (
    <section class="card stack">
      <h2>{open.length ? "Which match are you playing in?" : "No match needs a substitute now"}</h2>
      {(all ? open : soon).map((each) => (
        <button key={each.key} class="option" onClick={() => setMatch(each)}>
          <b>{versus(view, each.sides.flat())}</b>{" "}
          <small>
            {[roundName(view, each.round), wallClock(day(each)), `Table ${each.table}`]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </button>
      ))}
      <div class="choices">
        <button onClick={close}>Back</button>
        {!all && open.length > soon.length && (
          <button onClick={() => setAll(true)}>Other weeks</button>
        )}
      </div>
    </section>
  );
}

function Whose(props: InEvent & { match: Match; back(): void }) {
  const { view, match, back } = props;
  const me = view.person!;
  const card = view.myCard(match.key) ?? blankCard(view, match);
  const pad = `/e/${view.id}/score/${match.key}`;
  const standIn = (out: string) =>
    saveMine(props, match, substituted(card, out, me)).then(() => go(pad));
  return (
    <section class="card stack">
      <h2>Whose place do you take?</h2>
      {card.seats.includes(me) ? (
        <a class="button main" href={pad}>
          You are on the card: keep score
        </a>
      ) : (
        [0, 2, 1, 3]
          .map((at) => card.seats[at]!)
          .map((out) => (
            <ActionButton key={out} class="option" onClick={() => standIn(out)}>
              <b>{nameOf(view.names, out)}</b>{" "}
              <small>
                {nameOf(view.names, entrantOf(card, out))}
                {unpermitted(view, substituted(card, out, me)).includes(me) &&
                  ". The game counts only once the organizer allows you to play."}
              </small>
            </ActionButton>
          ))
      )}
      <button class="plain" onClick={back}>
        Back
      </button>
    </section>
  );
}
