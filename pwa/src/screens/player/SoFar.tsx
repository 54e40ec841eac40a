import { ordinal, plural } from "../../scoring/words";
import type { InEvent } from "../../sync/session";

/** My place, and the way back from a game that I passed over. */
export function SoFar({ session, view }: InEvent) {
  const { standings, closing } = view.snapshot;
  const { lines } = closing ?? standings;
  const line = lines.find(({ entrant }) => entrant === view.entrant);
  const passed = view.held.record.passed ?? [];
  return (
    <>
      {line && (closing || standings.round > 0) && (
        <p class="row">
          <span>
            {view.snapshot.season?.bracket && (closing ? "Final place: " : "Before the playoffs: ")}
            {line.shared && "Tied "}
            {ordinal(line.rank)} of {lines.length}
          </span>
          <b>
            {view.pairs ? `${line.games_won} of ${line.games} won` : plural(line.points, "point")}
          </b>
        </p>
      )}
      {!closing && passed.some((key) => !view.result(key)) && (
        <button class="plain" onClick={() => session.remember({ passed: passed.slice(0, -1) })}>
          Go back a game
        </button>
      )}
    </>
  );
}
