import { dollars, plural } from "../../../scoring/words";
import { gamesToCome } from "../games/Movement";
import type { AtDesk, Need } from "../props";
import { payee } from "./props";
import { refundsDue } from "./Refunds";

export const moneyNeeds = (at: AtDesk): Need[] => [...closingNeeds(at), ...refundNeeds(at)];

export function refundNeeds(at: AtDesk): Need[] {
  const [first, ...more] = refundsDue(at);
  if (!first) return [];
  const text = more.length
    ? `${more.length + 1} refunds are due.`
    : `${dollars(first.cents)} is due back to ${payee(at.view, first.entrant)}.`;
  return [{ text, action: "Refunds", section: "money" }];
}

export function closingNeeds({ view, review }: AtDesk): Need[] {
  const { till, closing, event, plan } = view.snapshot;
  if (!till) return [];
  if (!closing) {
    const allIn = plan.rounds.length && till.preview.last_played && !review.missing.length;
    // A season's last week is not its end while there may be playoffs to come.
    const over =
      allIn &&
      !gamesToCome(view) &&
      !review.flags.length &&
      (!view.has("bracket") || (!!view.snapshot.season?.bracket && !till.preview.no_champion));
    const action = `Close the ${event.format.name}`;
    return over && !event.closed_at
      ? [{ text: "Every game has its score.", action, section: "money/close" }]
      : [];
  }
  if (till.differs && !till.kept) {
    const money = till.changes.length
      ? `It would change ${plural(till.changes.length, "payout")}.`
      : "No payout would change.";
    const text = `A score or an amount changed after closing. ${money}`;
    return [{ text, action: "See what changed", section: "money" }];
  }
  const open = till.envelopes.filter(({ cents, paid_cents }) => cents !== paid_cents).length;
  const text = `${plural(open, "envelope")} still to settle.`;
  return open ? [{ text, action: "Envelopes", section: "money" }] : [];
}
