import type { Schemas } from "../../api/types";
import { Pot } from "../../components/Pot";
import { myFines } from "../../event/dues";
import type { EventView } from "../../event/view";
import { placeName, prizeName, total } from "../../scoring/prizes";
import { coins, dollars, nameOf, plural } from "../../scoring/words";
import type { InEvent } from "../../sync/session";

/** My fines and the prizes on offer; after closing, my place and what I won. */
export function Winnings({ view }: InEvent) {
  const { closing, pot, dues } = view.snapshot;
  const { cents: fines, incomplete } = myFines(view);
  const owed = dues && (
    <p class="row" data-testid="dues">
      <span>
        {closing ? "My fines for the cup" : "I owe the cup so far"}
        {incomplete && <small class="quiet"> (incomplete: some hands are missing)</small>}
      </span>{" "}
      <b>{fines ? coins(fines) : "Nothing"}</b>
    </p>
  );
  if (closing) {
    return (
      <>
        <MyFinish view={view} closing={closing} />
        {closing.prizes.length > 0 && (
          <section class="card stack">
            <h2>Winners</h2>
            <table>
              <tbody>
                {closing.prizes.map((prize) => (
                  <tr
                    key={prize.kind + prize.entrant}
                    class={prize.entrant === view.entrant ? "me" : ""}
                  >
                    <th scope="row">
                      {nameOf(view.names, prize.entrant)}
                      <small>{prizeName(closing, prize)}</small>
                    </th>
                    <td class="number nowrap">{dollars(prize.cents)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )}
        {fines > 0 && <div class="card">{owed}</div>}
      </>
    );
  }
  const prizes = pot && pot.places.length > 0;
  if (!prizes && !owed) return null;
  return (
    <section class="card">
      {owed}
      {prizes && (
        <details>
          <summary>{view.weekly ? "The season's prizes" : "Tonight's prizes"}</summary>
          <Pot pot={pot} />
          {pot.cup_cents > 0 && <p class="quiet">{pot.cup_note}</p>}
          {!pot.cup_complete && <p class="quiet">Fines from paper games are not in this yet.</p>}
        </details>
      )}
    </section>
  );
}

function MyFinish({ view, closing }: { view: EventView; closing: Schemas["Closing"] }) {
  const line = closing.lines.find(({ entrant }) => entrant === view.entrant);
  const mine = closing.prizes.filter(({ entrant }) => entrant === view.entrant);
  return (
    <section class="card center stack" data-testid="finish">
      <h2>{line ? "You finished" : `The ${view.format.name} is over`}</h2>
      {line && (
        <>
          <p class="huge">{placeName(line)}</p>
          <p>
            of {closing.lines.length}
            {!view.has("round_robin") && `, with ${plural(line.points, "point")}`}
          </p>
        </>
      )}
      {mine.length > 0 && (
        <p class="notice large">
          <b>
            {view.pairs ? "Your team won" : "You won"} {dollars(total(mine))}
          </b>
        </p>
      )}
      {mine.map(({ kind, why }) => (
        <p key={kind} class="quiet">
          {why}
        </p>
      ))}
      {closing.number > 1 && (
        <p class="warn">The organizer corrected the results. These replace the earlier ones.</p>
      )}
      <a class="button" href={`/e/${view.id}/standings`}>
        Final standings
      </a>
    </section>
  );
}
