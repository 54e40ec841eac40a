/** The top of every player screen: news, and a game that waits for this player. */
import { isContested, scoreToCheck, waitingGame } from "../../event/answers";
import { gameName } from "../../scoring/words";
import type { InEvent } from "../../sync/session";
import { CheckScore } from "./CheckScore";
import { Messages } from "./Messages";

interface Props extends InEvent {
  /** The game on the screen, which speaks for itself. */
  except?: string;
  /** There is room to answer here. */
  inFull: boolean;
}

export function Notices(props: Props) {
  const { night, except, inFull } = props;
  const seat = waitingGame(night, except);
  const theirs = seat && inFull && scoreToCheck(night, seat.key);
  const disputed = seat && isContested(night, seat.key);
  return (
    <>
      <Messages {...props}>
        {seat && !theirs && (
          <section class={disputed ? "notice bad" : "notice"} data-testid="waiting">
            <div>
              <h2>
                {gameName(seat)}: {disputed ? "your score is disputed" : "a score waits for you"}
              </h2>
            </div>
            <a class="button" href={`/e/${night.id}/score/${seat.key}`}>
              {disputed ? "Fix it" : "Check it"}
            </a>
          </section>
        )}
      </Messages>
      {theirs && <CheckScore {...props} seat={seat} theirs={theirs} />}
    </>
  );
}
