import { useState } from "preact/hooks";
import { ActionButton } from "../../../components/Form";
import { listed, nameOf, ordinal } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { partsOf } from "./parts";

/** Under a season's standings: the tie-breaks, and once every game is in, a toss for each tie. */
export function TieBreaks(at: AtDesk) {
  const { league, season, base } = partsOf(at);
  const { event, standings } = at.view.snapshot;
  if (event.closed_at || !standings.round) return null;
  const due = league.unsettled || season.bracket ? [] : league.seeding;
  return (
    <>
      {due.map((level) => level.length > 1 && <Toss key={level.join()} {...at} teams={level} />)}
      <a class="button plain" href={`${base}/rules`}>
        Change the order of tie-breaks
      </a>
    </>
  );
}

export function Toss({ view, session, teams }: AtDesk & { teams: string[] }) {
  const [order, setOrder] = useState<string[]>([]);
  const names = (ids: string[]) => ids.map((team) => nameOf(view.names, team));
  const rest = teams.filter((team) => !order.includes(team));
  return (
    <section class="notice stack" data-testid="toss">
      <h3>{listed(names(teams))} need a coin toss</h3>
      {rest.length > 1 ? (
        <>
          <p>Toss a real coin. Who came {ordinal(order.length + 1)}?</p>
          <div class="names">
            {rest.map((team) => (
              <button key={team} type="button" onClick={() => setOrder([...order, team])}>
                {nameOf(view.names, team)}
              </button>
            ))}
          </div>
        </>
      ) : (
        <ActionButton
          onClick={() => session.call("POST", "tosses", { body: { teams: [...order, ...rest] } })}
        >
          Record {names([...order, ...rest]).join(", then ")}
        </ActionButton>
      )}
      {order.length ? (
        <button type="button" class="plain" onClick={() => setOrder([])}>
          Start again
        </button>
      ) : (
        <ActionButton
          class="plain"
          onClick={() => session.call("POST", "tosses", { body: { teams, draw: true } })}
        >
          Let Upcard toss
        </ActionButton>
      )}
    </section>
  );
}
