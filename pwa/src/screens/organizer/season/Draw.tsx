/** A partners tournament's draw, and fitting in those who come after it. */
import { ArrowUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { nameOf } from "../../../scoring/words";
import { Outline } from "../formats/Outline";
import type { AtDesk } from "../props";
import { namesOf } from "../seating/places";
import { misfit } from "./needs";
import { partsOf } from "./parts";
import "./season.css";

export function Draw(at: AtDesk) {
  const { view, session } = at;
  const { season, league, playing, solos, base } = partsOf(at);
  const { event, plan, door } = view.snapshot;
  const play = view.format.play!;
  const drawn = plan.rounds.length > 0;
  const [moved, setMoved] = useState<string[]>([]);
  if (season.bracket) {
    return (
      <Empty title="The bracket is drawn">
        <p>To change who is in it, take back the seeds before any of its games begins.</p>
        <a class="button main" href={`${base}/playoffs`}>
          The bracket
        </a>
      </Empty>
    );
  }
  const order = [
    ...moved.filter((id) => playing.includes(id)),
    ...playing.filter((id) => !moved.includes(id)),
  ];
  const byHand = !drawn && !play.by_lot && (play.pools > 1 || play.way === "bracket");
  const teams = playing.length + Math.floor((solos.length + extra()) / 2);
  /** Those who wait at the door get the seats of any who have not come. */
  function extra() {
    const coming = view.snapshot.roster.entrants.filter(({ id }) =>
      door?.handover?.seated.includes(id),
    );
    return coming.flatMap(({ members }) => members).length;
  }
  async function draw() {
    if (byHand && moved.length) await session.call("PUT", "seeds", { body: { teams: order } });
    await session.call("POST", "partners");
    await (play.way === "bracket"
      ? session.call("POST", "playoffs", { body: { teams: Math.max(teams, 2) } })
      : session.call("POST", "schedule", { body: {} }));
    go(base, { replace: true });
  }
  return (
    <>
      <h2>{drawn ? "Draw again" : "The draw"}</h2>
      <Outline
        session={session}
        trial={{ kind: event.kind, play, entrants: teams, rounds: event.rounds }}
      />
      {drawn && (
        <p>
          {misfit(at)} Matches may change from round {league.next_week}. Any that has begun stays.
        </p>
      )}
      {solos.length > 1 && <p>{namesOf(view, solos)} will be paired by lot.</p>}
      {solos.length % 2 > 0 && (
        <p class="notice">
          {solos.length > 1 ? "One of them" : namesOf(view, solos)} will have no partner, and cannot
          play until someone else comes.
        </p>
      )}
      {byHand && (
        <section class="card stack">
          <h3>Seeds, best first</h3>
          <ol class="league-order" data-testid="seeds">
            {order.map((team, place) => (
              <li key={team}>
                <div class="row">
                  <b class="grow">{nameOf(view.names, team)}</b>
                  {place > 0 && (
                    <button
                      class="plain"
                      aria-label={`Move up ${nameOf(view.names, team)}`}
                      onClick={() =>
                        setMoved([
                          ...order.slice(0, place - 1),
                          team,
                          order[place - 1]!,
                          ...order.slice(place + 1),
                        ])
                      }
                    >
                      <ArrowUp />
                    </button>
                  )}
                </div>
              </li>
            ))}
          </ol>
          {solos.length > 1 && (
            <ActionButton onClick={() => session.call("POST", "partners")}>
              Draw the partners first, to seed them too
            </ActionButton>
          )}
        </section>
      )}
      <ActionButton class="main" onClick={draw}>
        {drawn ? "Re-schedule" : "Draw now"}
      </ActionButton>
      <a class="button plain" href={`${base}/details`}>
        Change how it is played
      </a>
    </>
  );
}
