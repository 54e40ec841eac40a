import type { Schemas } from "../../../api/types";
import { listed, nameOf, plural } from "../../../scoring/words";
import { RefundNote } from "../money/Refunds";
import type { AtDesk } from "../props";
import { namesOf } from "./places";

interface Props extends AtDesk {
  seen: Schemas["SeatingPreview"];
  keeps: boolean;
  keep(byes: boolean): void;
}

/** What a change does to the points, places and buy-ins of those who leave. */
export function LeaversScores({ seen: { last_byes, unranked }, keeps, keep, ...at }: Props) {
  const { view } = at;
  const leavers = [...new Set(last_byes.map(({ player }) => player))];
  const byes = last_byes.length > 1 ? "byes" : "bye";
  function fate(leaver: string) {
    const theirs = last_byes.filter(({ player }) => player === leaver);
    const rounds = listed(theirs.map(({ round }) => `round ${round}`));
    const points = theirs.reduce((sum, bye) => sum + bye.points, 0);
    const verb = keeps ? "keeps" : "will not score";
    return `${nameOf(view.names, leaver)} ${verb} the bye in ${rounds} (${plural(points, "point")}).`;
  }
  return (
    <>
      {leavers.length > 0 && (
        <div class="notice stack">
          {leavers.map((leaver) => (
            <p key={leaver}>{fate(leaver)}</p>
          ))}
          {!keeps && <p>Someone who leaves scores no bye after their last game.</p>}
          <button onClick={() => keep(!keeps)}>
            {keeps ? `Don't count the ${byes}` : `Let them keep the ${byes}`}
          </button>
        </div>
      )}
      {unranked.length > 0 && (
        <p class="notice">With no score, {namesOf(view, unranked)} will not be in the standings.</p>
      )}
      {unranked.map((id) => (
        <RefundNote key={id} {...at} entrant={id} />
      ))}
    </>
  );
}
