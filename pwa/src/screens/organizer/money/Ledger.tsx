/** Amounts with their reasons, for the preview and the report. */
import type { ComponentChildren } from "preact";
import type { Schemas } from "../../../api/types";
import { prizesIn } from "../../../components/Pot";
import type { EventView } from "../../../event/view";
import { prizeName, type Settlement, total } from "../../../scoring/prizes";
import { dollars } from "../../../scoring/words";
import { feeName, payee, takings } from "./props";

interface AmountProps {
  cents: number;
  why?: string;
  /** No rule parts it from the next amount. */
  joined?: boolean;
  children: ComponentChildren;
}

export function Amount({ cents, why, joined, children }: AmountProps) {
  return cents ? (
    <li class={joined ? "joined" : ""}>
      <span>{children}</span> <b>{dollars(cents)}</b> {why && <small>{why}</small>}
    </li>
  ) : null;
}

export function MoneyIn({ view, settlement }: { view: EventView; settlement: Settlement }) {
  const { buy_ins, buy_in_cents, cup_cents, cup_counted, cup_note } = settlement;
  const source = cup_counted ? "As counted." : "From the cards.";
  return (
    <>
      <h3>Coming in</h3>
      <ul class="money-ledger">
        <Amount cents={buy_ins * buy_in_cents} why={`${buy_ins} × ${dollars(buy_in_cents)}`}>
          {feeName(view)}s
        </Amount>
        <Amount cents={cup_cents} why={`${source} ${cup_note}`}>
          The euchre cup
        </Amount>
        <Amount cents={takings(settlement)}>
          <b>Total in</b>
        </Amount>
      </ul>
    </>
  );
}

/** `bowl` stands in for the fishbowl's names, which the preview leaves to the draw. */
export function MoneyOut(props: {
  view: EventView;
  settlement: Settlement;
  bowl?: Schemas["Amount"];
}) {
  const { view, settlement, bowl } = props;
  const { host, leftover } = settlement;
  const prizes = settlement.prizes.filter(({ kind }) => !bowl || kind !== "fishbowl");
  return (
    <>
      <h3>Going out</h3>
      <ul class="money-ledger">
        {prizes.map((prize, at) => {
          // Those who share a prize share its explanation too.
          const shared = prizes[at + 1]?.why === prize.why;
          const name = prizeName(settlement, prize);
          const why = shared ? "" : prize.why.replace(`${name}. `, "");
          return (
            <Amount key={at} cents={prize.cents} why={why} joined={shared}>
              <b>{payee(view, prize.entrant)}</b>, {name}
            </Amount>
          );
        })}
        {bowl && <Amount {...bowl}>The fishbowl</Amount>}
        <Amount {...host}>{payee(view, "host")}</Amount>
        <Amount {...leftover}>Left over</Amount>
        <Amount cents={total([...prizes, host, leftover]) + (bowl?.cents ?? 0)}>
          <b>Total out</b>
        </Amount>
      </ul>
    </>
  );
}

export function PrizeTable({ view, table }: { view: EventView; table: Schemas["PrizeTable"] }) {
  return (
    <ul class="money-ledger">
      {prizesIn(table).map(({ label, ...amount }) => (
        <Amount key={label} {...amount}>
          {label}
        </Amount>
      ))}
      <Amount {...table.host}>{payee(view, "host")}</Amount>
      <Amount {...table.leftover}>Left over</Amount>
    </ul>
  );
}
