/** The code that hands in this phone's finished games. */
import { useMemo } from "preact/hooks";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { Code } from "../../../components/qr/Code";
import { cardsCodeOf } from "../../../qr/cardsCode";
import { framesOf } from "../../../qr/frames";
import { nameOf, plural } from "../../../scoring/words";
import type { InEvent } from "../../../sync/session";

export function HandIn({ session, view }: InEvent) {
  const code = cardsCodeOf(view);
  const frames = useMemo(() => framesOf("cards", code), [JSON.stringify(code)]);
  const seat = `/e/${view.id}`;
  if (!code.cards.length || !frames) {
    return (
      <Empty title={frames ? "No finished game yet" : "These scores do not fit in a code"}>
        <p>{frames ? "A game can be shown once it is over." : "Read them out to the desk."}</p>
        <a class="button main" href={seat}>
          Back to my seat
        </a>
      </Empty>
    );
  }
  // This phone cannot see the desk's, so only the player knows whether it was read.
  async function done() {
    const now = Object.fromEntries(code.cards.map(({ id, revision }) => [id, revision]));
    await session.remember({ shown: { ...view.held.record.shown, ...now } });
    go(seat, { replace: true });
  }
  return (
    <>
      <Code frames={frames} label="My scores, as a code for the desk's camera" />
      <h2 class="center">
        {plural(code.cards.length, "game")} from {nameOf(view.names, view.person)}
      </h2>
      <p class="center">Hold it up to the desk's camera.</p>
      <ActionButton class="main" onClick={done}>
        The desk has scanned it
      </ActionButton>
      <a class="button plain" href={seat}>
        Not now
      </a>
    </>
  );
}
