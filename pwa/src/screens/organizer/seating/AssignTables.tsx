import { Refusal } from "../../../api/network";
import { useAction } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Problem } from "../../../components/Feedback";
import { listed, nameOf, withFullStop } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { namesOf, startWords } from "./places";

/** The first seating of a night. Once there is one, only a refusal is left to show. */
export function AssignTables({ session, view }: AtDesk) {
  const { plan, door, tally } = view.snapshot;
  const { no_shows = [], seated = [] } = door?.handover ?? {};
  const desk = `/desk/e/${view.id}`;
  const action = useAction();
  const some = (ids: string[]) => (ids.length > 3 ? `${ids.length} people` : namesOf(view, ids));

  async function assign() {
    try {
      await session.call("POST", "plans", { body: { saw: plan.id } });
    } catch (error) {
      if (error instanceof Refusal && error.code === "already_seated") await session.sync();
      throw error;
    }
    go(desk);
  }

  if (plan.rounds.length) {
    return action.error ? (
      <div class="notice stack" role="alert">
        <p>The tables were already assigned, and that seating stands.</p>
        <a class="button" href={desk}>
          See the tables
        </a>
      </div>
    ) : null;
  }
  return (
    <>
      {no_shows.length > 0 && (
        <p class="quiet">
          Signed up, and will lose the seat: {withFullStop(some(no_shows))}
          {seated.length > 0 && ` From the waiting list: ${withFullStop(some(seated))}`}
        </p>
      )}
      {tally?.numbered && tally.moves.length > 0 && (
        <p class="warn">
          So that no number is skipped,{" "}
          {listed(
            tally.moves.map(({ entrant, now }) => `${nameOf(view.names, entrant)} will be ${now}`),
          )}
          .
        </p>
      )}
      {view.pairs ? (
        <a class="button main" href={`${desk}/draw`}>
          {startWords(view)}
        </a>
      ) : (
        <button class="main" aria-disabled={action.busy} onClick={() => action.run(assign)}>
          {startWords(view)}
        </button>
      )}
      <Problem>{action.error}</Problem>
    </>
  );
}
