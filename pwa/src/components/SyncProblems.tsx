import { gameName } from "../event/rounds";
import { gameOf, keyOfCard } from "../scoring/game";
import type { InEvent } from "../sync/session";
import { ActionButton } from "./Form";

/** What is wrong, and the next step. */
export function SyncProblems({ session, view }: InEvent) {
  const { items, link, storage } = view.held;
  return (
    <>
      {!storage && (
        <p class="notice bad" role="alert">
          This phone's storage is not working, so it cannot keep score. Close Upcard and open it
          again, or score on another phone.
        </p>
      )}
      {(link === "not_joined" || link === "no_event") && (
        <p class="notice" role="alert">
          The server does not know this phone. Your scores are safe here.{" "}
          <a href="/home">Join again</a> to send them.
        </p>
      )}
      {link === "revoked" && (
        <p class="notice bad" role="alert">
          The organizer has removed this phone. Its scores stay here but are not sent. Ask the
          organizer to let it back in.
        </p>
      )}
      {items.map(
        (item) =>
          item.problem && (
            <div key={item.id} class="notice bad stack" role="alert">
              <p>
                {gameName(view.unplanned(item.kind === "ruling" ? item.body : gameOf(item.body)))}{" "}
                was not accepted. {item.problem} The organizer has been told.
              </p>
              {item.kind === "card" && (
                <a href={`/e/${session.id}/score/${keyOfCard(item.body)}`}>Open the card</a>
              )}
              <ActionButton onClick={() => session.discard(item.id)}>Stop sending it</ActionButton>
            </div>
          ),
      )}
    </>
  );
}
