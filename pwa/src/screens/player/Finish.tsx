/** The prizes on offer and, after closing, my place, what I won and the winners. */
import type { ComponentChildren } from "preact";
import type { Schemas } from "../../api/types";
import { Pot } from "../../components/Pot";
import type { EventView } from "../../event/view";
import { placeName, prizeName, total } from "../../scoring/prizes";
import { dollars, isolated, nameOf, plural } from "../../scoring/words";

interface Props {
  view: EventView;
  closing: Schemas["Closing"];
}

/** One component has both, so that a player's first load has neither. `children` are my fines. */
export function Finish({ view, children }: { view: EventView; children?: ComponentChildren }) {
  const { closing, pot } = view.snapshot;
  if (!closing) return pot ? <OnOffer pot={pot} /> : null;
  return (
    <>
      <Results view={view} closing={closing} />
      {children && <div class="card">{children}</div>}
    </>
  );
}

function OnOffer({ pot }: { pot: Schemas["PotPart"] }) {
  return (
    <>
      <Pot pot={pot} />
      {pot.cup_cents > 0 && <p class="quiet">{pot.cup_note}</p>}
      {!pot.cup_complete && <p class="quiet">Fines from paper games are not in this yet.</p>}
    </>
  );
}

function Results({ view, closing }: Props) {
  return (
    <>
      <MyFinish view={view} closing={closing} />
      {(closing.prizes.length > 0 || closing.gifts) && (
        <section class="card stack">
          <h2>Winners</h2>
          <table>
            <tbody>
              {closing.prizes.map((prize) => (
                <tr
                  key={prize.kind + prize.name + prize.entrant}
                  class={prize.entrant === view.entrant ? "me" : ""}
                >
                  <th scope="row">
                    {nameOf(view.names, prize.entrant)}
                    <small>{prizeName(closing, prize)}</small>
                  </th>
                  <td class="number nowrap">{dollars(prize.cents)}</td>
                </tr>
              ))}
              {closing.gifts?.map(({ entrant, name, title }, at) => (
                <tr key={at} class={entrant === view.entrant ? "me" : ""}>
                  <th scope="row" colSpan={2}>
                    {nameOf(view.names, entrant)}
                    <small>
                      {title}: {isolated(name)}
                    </small>
                  </th>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}

function MyFinish({ view, closing }: Props) {
  const line = closing.lines.find(({ entrant }) => entrant === view.entrant);
  const mine = closing.prizes.filter(({ entrant }) => entrant === view.entrant);
  const gifts = closing.gifts?.filter(({ entrant }) => entrant === view.entrant) ?? [];
  return (
    <section class="card center stack" data-testid="finish">
      <h2>{line ? "You finished" : `The ${view.format.name} is over`}</h2>
      {line && (
        <>
          <p class="huge">{placeName(line)}</p>
          <p>
            of {closing.lines.length}
            {!view.pairs && `, with ${plural(line.points, "point")}`}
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
      {mine.map(({ kind, name, why }) => (
        <p key={kind + name} class="quiet">
          {name && `${isolated(name)}: `}
          {why}
        </p>
      ))}
      {gifts.map(({ name, title }, at) => (
        <p key={at} class="notice">
          {title}: <b>{isolated(name)}</b>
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
