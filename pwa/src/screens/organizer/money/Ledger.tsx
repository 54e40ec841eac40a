/** Amounts with their reasons, for the preview and the report. */
import type { ComponentChildren } from "preact";
import type { Schemas } from "../../../api/types";
import { prizesIn } from "../../../components/Pot";
import type { EventView } from "../../../event/view";
import { prizeName, type Settlement, total } from "../../../scoring/prizes";
import { dollars, isolated } from "../../../scoring/words";
import type { ByDraw } from "./draws";
import { buyInsCents, feeName, payee, pricesIn, takings } from "./props";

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
  const { cup_cents, cup_counted, cup_note, extras } = settlement;
  const sums = pricesIn(settlement).map(({ cents, count }) => `${count} × ${dollars(cents)}`);
  const source = cup_counted ? "As counted." : "From the cards.";
  return (
    <>
      <h3>Coming in</h3>
      <ul class="money-ledger">
        <Amount cents={buyInsCents(settlement)} why={sums.join(" + ")}>
          {feeName(view)}s
        </Amount>
        <Amount cents={cup_cents} why={`${source} ${cup_note}`}>
          The euchre cup
        </Amount>
        {extras?.map(({ name, cents, why }) => (
          <Amount key={name} cents={cents} why={why}>
            {isolated(name)}
          </Amount>
        ))}
        <Amount cents={takings(settlement)}>
          <b>Total in</b>
        </Amount>
      </ul>
    </>
  );
}

/** `byDraw` stands in for the names that are drawn, which the preview leaves to the draw. */
export function MoneyOut(props: { view: EventView; settlement: Settlement; byDraw?: ByDraw[] }) {
  const { view, settlement, byDraw = [] } = props;
  const { host, leftover } = settlement;
  const prizes = settlement.prizes.filter(
    ({ kind, name }) =>
      !byDraw.some(({ bowl }) => bowl.kind === kind && bowl.name === (name ?? "")),
  );
  return (
    <>
      <h3>Going out</h3>
      <ul class="money-ledger">
        {prizes.map((prize, at) => {
          // Those who share a prize share its explanation too.
          const shared = prizes[at + 1]?.why === prize.why && prizes[at + 1]?.name === prize.name;
          const name = prizeName(settlement, prize);
          const why = shared ? "" : prize.why.replace(`${name}. `, "");
          return (
            <Amount key={at} cents={prize.cents} why={why} joined={shared}>
              <b>{payee(view, prize.entrant)}</b>, {name}
            </Amount>
          );
        })}
        {byDraw.map(({ bowl, cents, why }) => (
          <Amount key={bowl.name} cents={cents} why={why}>
            {isolated(bowl.name) || "The fishbowl"}
          </Amount>
        ))}
        <Amount {...host}>{payee(view, "host")}</Amount>
        <Amount {...leftover}>Left over</Amount>
        <Amount cents={total([...prizes, ...byDraw, host, leftover])}>
          <b>Total out</b>
        </Amount>
      </ul>
    </>
  );
}

export function PrizeTable({ view, table }: { view: EventView; table: Schemas["PrizeTable"] }) {
  return (
    <ul class="money-ledger">
      {prizesIn(table).map(({ label, ...amount }, at) => (
        <Amount key={at} {...amount}>
          {label}
        </Amount>
      ))}
      <Amount {...table.host}>{payee(view, "host")}</Amount>
      <Amount {...table.leftover}>Left over</Amount>
      {table.gifts?.map(({ name, title }, at) => (
        <li key={`gift ${at}`}>
          <span>{isolated(name)}</span> <small>{title}</small>
        </li>
      ))}
    </ul>
  );
}

export function Gifts({ view, settlement }: { view: EventView; settlement: Settlement }) {
  return (
    <>
      <h3>Prizes that are not cash</h3>
      <ul class="money-ledger" data-testid="gifts">
        {settlement.gifts?.map(({ entrant, name, title }, at) => (
          <li key={at}>
            <b>{payee(view, entrant)}</b>{" "}
            <small>
              {title}: {isolated(name)}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}
