import { ActionButton } from "../../../components/Form";
import { currentGame, myGames } from "../../../event/evening";
import { sideName } from "../../../scoring/words";
import type { AtDesk } from "../props";

/** For an organizer who is playing. */
export function OwnTable({ session, view, desk }: AtDesk) {
  if (!view.person) {
    return view.snapshot.event.closed_at || view.phoneOnly ? null : (
      <a class="button plain" href={`/j/${desk.code}`}>
        I'm playing too
      </a>
    );
  }
  const game = currentGame(view);
  const side = game?.sides.find((each) => each.includes(view.entrant ?? "")) ?? [];
  const partners = side.filter((id) => id !== view.entrant);
  return (
    <section class="card row own-table" data-testid="own-table">
      <p class="grow">
        {game?.table ? (
          <>
            You: <b>Table {game.table}</b>
            {partners.length > 0 && ` with ${sideName(view.names, partners)}`}{" "}
            <small class="quiet">{game.roundName}</small>
          </>
        ) : (
          `You: ${sideName(view.names, [view.person])}`
        )}
      </p>
      {!myGames(view).length && (
        <ActionButton
          class="plain"
          onClick={() =>
            session.remember({ joined: undefined }).then(() => session.call("DELETE", "own-name"))
          }
        >
          Not me
        </ActionButton>
      )}
      <a class="button" href={`/e/${view.id}`}>
        My seat
      </a>
    </section>
  );
}
