import type { Names, Ruling } from "../../../api/types";
import { ActionButton } from "../../../components/Form";
import { gameName } from "../../../event/rounds";
import { nameOf, scoreLine, sideName } from "../../../scoring/words";
import { isSynced, type RulingItem } from "../../../storage/store";
import type { InEvent } from "../../../sync/session";

function inWords(names: Names, { kind, sides, points, loser, both }: Ruling): string {
  const game = sides.map((side) => sideName(names, side)).join(" against ");
  if (kind === "score" && points) return scoreLine(names, sides, points);
  if (kind === "forfeit") return `${game}, forfeited by ${both ? "both" : nameOf(names, loser)}`;
  return `${game}, ${kind === "void" ? "void" : "ruling withdrawn"}`;
}

/** Rulings that another organizer made on this phone, and that never reached the server. */
export function WaitingRulings({ session, view }: InEvent) {
  const waiting = (view.held.others ?? []).filter(
    (item): item is RulingItem => item.kind === "ruling" && !isSynced(item),
  );
  return waiting.map(({ id, body, by }) => (
    <div key={id} class="notice stack">
      <p>
        <b>
          {gameName(view.unplanned(body))}: {inWords(view.names, body)}.
        </b>{" "}
        {by?.name
          ? `${by.name} entered this on this phone. It is sent when ${by.name} signs in here again.`
          : "Someone entered this on this phone before it was signed out. It has not been sent."}
      </p>
      <details>
        <summary>Settle it myself</summary>
        <div class="stack">
          <ActionButton onClick={() => session.rule(body)}>Enter it under my name</ActionButton>
          <ActionButton class="danger" onClick={() => session.discard(id)}>
            Throw it away
          </ActionButton>
        </div>
      </details>
    </div>
  ));
}
