/** The top of every player screen: news, and a game that waits for this player. */
import { isContested, scoreToCheck, waitingGame } from "../../event/answers";
import { gameName } from "../../event/rounds";
import type { InEvent } from "../../sync/session";
import { CheckScore } from "./lazily";
import { Messages } from "./Messages";

interface Props extends InEvent {
  /** The game on the screen, which speaks for itself. */
  except?: string;
  /** There is room to answer here. */
  inFull: boolean;
}

export function Notices(props: Props) {
  const { view, except, inFull } = props;
  const game = waitingGame(view, except);
  const theirs = game && inFull && scoreToCheck(view, game.key);
  const disputed = game && isContested(view, game.key);
  return (
    <>
      <Messages {...props}>
        {game && !theirs && (
          <section class={disputed ? "notice bad" : "notice"} data-testid="waiting">
            <div>
              <h2>
                {gameName(game)}: {disputed ? "your score is disputed" : "a score waits for you"}
              </h2>
            </div>
            <a class="button" href={`/e/${view.id}/score/${game.key}`}>
              {disputed ? "Fix it" : "Check it"}
            </a>
          </section>
        )}
      </Messages>
      {theirs && <CheckScore {...props} game={game} theirs={theirs} />}
    </>
  );
}
