import { Empty } from "../../../components/Feedback";
import type { AtDesk } from "../props";
import { BuyIns } from "./BuyIns";
import { CashBox } from "./CashBox";
import { Closed } from "./Closed";
import { Closing } from "./Closing";
import { Cup } from "./Cup";
import { Extras } from "./Extras";
import { PrizeTable } from "./Ledger";
import "./money.css";
import { type AtTill, moneyLink, tillOf } from "./props";
import { Reopened } from "./Reopening";
import { Report } from "./Report";
import { Transfers } from "./Transfers";

export function Money(desk: AtDesk) {
  const { closing, event } = desk.view.snapshot;
  const till = tillOf(desk.view);
  if (event.closed_at && !closing) {
    return (
      <Empty title="No money on record">
        <p>This night was imported from a hand sheet, which has scores but no buy-ins or prizes.</p>
      </Empty>
    );
  }
  if (!till) {
    return (
      <Empty title="No signal">
        <p>The money needs a signal once. The desk keeps trying.</p>
      </Empty>
    );
  }
  const at = { ...desk, till };
  const [screen] = desk.path;
  if (screen === "buy-ins" && till.buy_in_cents) return <BuyIns {...at} />;
  if (screen === "ledger") return <Transfers {...at} />;
  if (screen === "close") return <Closing {...at} />;
  if (screen === "report" && closing) return <Report {...at} closing={closing} />;
  return closing ? <Closed {...at} closing={closing} /> : <Open {...at} />;
}

function Open(at: AtTill) {
  const { view, till } = at;
  const { pot, event } = view.snapshot;
  return (
    <>
      <Reopened {...at} />
      <CashBox {...at} />
      <Cup {...at} />
      <Extras {...at} />
      {pot ? (
        <section class="card stack">
          <h2>Projected prizes</h2>
          {till.buy_ins.length ? (
            <PrizeTable view={view} table={pot} />
          ) : (
            <p>The prizes appear once there are {view.pairs ? "teams" : "players"}.</p>
          )}
        </section>
      ) : (
        <Empty title="Not played for money">
          <p>Closing still fixes the final standings.</p>
          <a class="button plain" href={`/desk/e/${view.id}/rules`}>
            Set {view.weekly ? "a team fee" : "a buy-in"} and prizes
          </a>
        </Empty>
      )}
      {till.preview.last_played > 0 && (
        <div class="dock">
          <a class="button main" href={moneyLink(view, "close")}>
            Close the {event.format.name}
          </a>
        </div>
      )}
    </>
  );
}
