/** One game: the pad for whoever keeps score, and the live card for the others at the table. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Card } from "../../api/types";
import { go, useStep } from "../../browser/router";
import { Empty } from "../../components/Feedback";
import { ActionButton } from "../../components/Form";
import { Pad, useLoner } from "../../components/pad/Pad";
import { Cup, HandList, HandStrip, Scoreboard } from "../../components/pad/Scoreboard";
import { type Sheet, sheetOf, type Step } from "../../components/pad/sheet";
import { changing, myClaim, scored } from "../../event/answers";
import { debtsIn } from "../../event/dues";
import { currentGame, gameSkippedFor, myGames } from "../../event/evening";
import { gameName } from "../../event/rounds";
import { askingForPad, type Intent, offers, type Offers, othersCard } from "../../event/table";
import type { TableGame } from "../../event/view";
import type { Tallied } from "../../scoring/takeover";
import { hasPlay } from "../../scoring/tally";
import { nameOf } from "../../scoring/words";
import { saveMine } from "../../sync/myCard";
import { type InEvent, useWatching } from "../../sync/session";
import { GameOver, isOverTitle } from "./GameOver";
import { NotNow } from "./NotNow";
import { substituteQuestion } from "./season/lazily";

interface Props extends InEvent {
  frame(title: string, children: ComponentChildren, banner?: ComponentChildren): VNode;
}

export function ScoreTab(props: Props & { gameKey?: string }) {
  const { view, gameKey, frame } = props;
  const games = myGames(view);
  const asked = gameKey ? view.game(gameKey) : undefined;
  // A substitute may score any game of a season; at a night, only one's own.
  const allowed =
    asked && (games.some(({ key }) => key === gameKey) || (view.pairs && asked.table));
  const game = allowed ? asked : (currentGame(view) ?? games[games.length - 1]);
  useEffect(() => {
    // The address names the game, so that its last hand does not swap the screen for the next game.
    if (game && game.key !== gameKey) go(`/e/${view.id}/score/${game.key}`, { replace: true });
  }, [game?.key, gameKey]);
  if (game) return <GameScreen key={game.key} {...props} game={game} />;
  return frame(
    "Score",
    <Empty title="No game to score yet">
      <p>The pad opens here once My seat shows your game.</p>
    </Empty>,
  );
}

function GameScreen(props: Props & { game: TableGame }) {
  const { session, view, game, frame } = props;
  const { key } = game;
  const [intent, setIntent] = useState<Intent>({});
  const [draft, setDraft] = useState<Card>();
  const [step, ask] = useStep<Step>();
  useEffect(() => void (step || setDraft(undefined)), [step]);
  const offered = offers(view, game, { ...intent, midQuestion: !!step });
  const { screen } = offered;
  const shown = (step && draft) || offered.card;
  const sheet = {
    ...sheetOf(shown, view.rulesOf(shown), view.names, view.person),
    debts: debtsIn(view, key, view.tally(shown).finished || screen !== "pad" ? undefined : shown),
  };
  const loner = useLoner();
  useWatching(session, screen !== "pad" || !sheet.tally.hands || sheet.tally.finished);
  const Lineup = useMemo(() => (view.pairs ? substituteQuestion(session) : undefined), [session]);

  const title = gameName(game) + (game.table && !view.weekly ? ` · Table ${game.table}` : "");
  const result = view.result(key);
  const ruled = result?.status === "ruled" && result.points;
  const board = ruled ? { ...sheet, tally: { ...sheet.tally, points: ruled } } : sheet;
  const banner = <Scoreboard sheet={board} loner={loner} />;
  const openPad = () => setIntent(askingForPad(view, key));
  if (screen === "later" || screen === "closed") {
    const due = gameSkippedFor(view, game);
    const anyway = () => setIntent({ anyway: true });
    return frame(title, <NotNow {...props} due={due} offered={offered} anyway={anyway} />);
  }
  if (screen !== "pad") {
    const change = (theirs: Tallied) => {
      setDraft(changing(theirs));
      ask({ ask: theirs.card.totals || !theirs.card.hands?.length ? "totals" : "hands" });
    };
    const following = { ...props, offered, sheet, change, openPad };
    return frame(title, <Following {...following} />, banner);
  }
  function save(card: Card, undoing = false) {
    // Taking back my own last hand must not swap the pad for another's finished card.
    if (myClaim(view, key)) openPad();
    return saveMine(props, game, undoing ? card : scored(view, key, card), undoing);
  }
  return frame(
    title,
    <>
      {!sheet.tally.finished && !step && <Warning {...props} mine={shown} />}
      <Pad
        sheet={sheet}
        previous={offered.undo}
        save={save}
        finished={<GameOver {...props} offered={offered} />}
        Lineup={Lineup}
      />
    </>,
    banner,
  );
}

/** Why this card may not be the one to keep. It warns and never locks. */
function Warning({ view, game, mine }: InEvent & { game: TableGame; mine: Card }) {
  const due = gameSkippedFor(view, game);
  const reason = view.snapshot.event.closed_at
    ? `${isOverTitle(view)}. This card counts only if the organizer closes again.`
    : view.result(game.key)?.status === "ruled"
      ? "The organizer has ruled on this game. A new card will not change that."
      : hasPlay(mine) && view.rulesOf(mine) !== view.rulesFor(game.round) && !view.isAdmitted(mine)
        ? "The rules changed after this card began. It counts once the organizer has looked at it."
        : due && (
            <>
              This is {gameName(game).toLowerCase()}, and{" "}
              <a href={`/e/${view.id}/score/${due.key}`}>{gameName(due).toLowerCase()}</a> has no
              score yet.
            </>
          );
  const theirs = othersCard(view, game.key);
  // A card that this one has passed is a phone that died, or that has no signal.
  const alsoScoring = theirs && theirs.tally.hands >= view.tally(mine).hands - 1;
  const author = theirs?.card.author;
  return (
    <>
      {reason && <p class="notice">{reason}</p>}
      {alsoScoring && (
        <p class="warn" role="status">
          {author === view.person ? "Your other phone" : nameOf(view.names, author)} has a card for
          this game too.
        </p>
      )}
    </>
  );
}

interface FollowingProps extends InEvent {
  game: TableGame;
  sheet: Sheet;
  offered: Offers;
  change(theirs: Tallied): void;
  openPad(): void;
}

function Following(props: FollowingProps) {
  const { view, game, sheet, offered } = props;
  const { card, tally } = sheet;
  const { check, takeOver, undo, change, ownCard } = offered;
  const hands = hasPlay(card) && (
    <div class="card">
      <HandList sheet={sheet} />
    </div>
  );
  return (
    <>
      {offered.screen === "result" ? (
        // Someone asked to confirm the score needs the hands before the next table.
        <GameOver {...props}>{check && hands}</GameOver>
      ) : (
        <>
          <HandStrip sheet={sheet} />
          <h2>{nameOf(view.names, card.author)} is keeping score</h2>
          <p>
            Now playing hand {tally.hands + 1}
            {tally.dealer && `: ${nameOf(view.names, tally.dealer)} deals`}.
            {view.held.link !== "online" && " No signal, so this may be behind."}
          </p>
        </>
      )}
      {!check && hands}
      <Cup sheet={sheet} />
      {takeOver && (
        <ActionButton onClick={() => saveMine(props, game, takeOver)}>
          Take over the scoring
        </ActionButton>
      )}
      {undo && (
        <ActionButton onClick={() => saveMine(props, game, undo, true)}>
          Undo my answer
        </ActionButton>
      )}
      {change && <button onClick={() => props.change(change)}>Change the score</button>}
      {ownCard && (
        <button class="plain" onClick={props.openPad}>
          {ownCard === "resume" ? "Go on with my own card" : "Start a card of my own"}
        </button>
      )}
    </>
  );
}
