/** One game: its cards side by side, and everything that the organizer can rule on it. */
import type { Ruling, StoredCard } from "../../../api/types";
import { Empty } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { Cup, HandList } from "../../../components/pad/Scoreboard";
import { sheetOf } from "../../../components/pad/sheet";
import { moment } from "../../../event/dates";
import type { EventView, TableGame } from "../../../event/view";
import { sidePoints, written } from "../../../scoring/game";
import { nameOf, scoreLine, sideName } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { concernsOf, gameAt, titleOf } from "./Needs";
import { RulingForms } from "./RulingForms";
import { pendingRuling, rule, standingOf, withdrawn } from "./rulings";

export function GameFile(at: AtDesk) {
  const { view, review, path } = at;
  const game = gameAt(at, path[0] ?? "");
  if (!game.sides.flat().every((entrant) => view.names[entrant])) {
    return <Empty title="There is no such game" />;
  }
  const file = review.games[game.key];
  const { words, look, points } = standingOf(at, game.key);
  const pending = pendingRuling(at, game.key);
  const concerns = !pending && concernsOf(at, game.key);
  return (
    <>
      <section class="card column" data-testid="game">
        <div class="row">
          <h2>{titleOf(game)}</h2>
          <b class={look} role="status">
            {words}
          </b>
        </div>
        {game.sides.map((side) => (
          <p key={side.join()} class="side">
            {sideName(view.names, side)} <b>{points ? sidePoints(side, points) : "–"}</b>
          </p>
        ))}
        {concerns && <p class="notice bad">{concerns}</p>}
        {file?.rulings.map(({ ruling, by, received_at }) => (
          <p key={ruling.id} class="quiet">
            {by}, {moment(received_at)}: {inWords(view, ruling)} {ruling.reason}
          </p>
        ))}
        {pending && <p class="quiet">Waiting to be sent: {inWords(view, pending)}</p>}
        {withdrawn(at, game.key).map((ruling) => (
          <Withdrawn key={ruling.id} {...at} game={game} ruling={ruling} />
        ))}
      </section>
      <div class="versions">
        {file?.cards.map((stored) => (
          <Version key={stored.mark} {...at} game={game} stored={stored} marked={file.differs_at} />
        ))}
      </div>
      <RulingForms key={game.key} {...at} game={game} />
    </>
  );
}

function inWords(
  view: EventView,
  { kind, sides, points, loser, both, keeps_fines }: Ruling,
): string {
  if (kind === "score") return `${scoreLine(view.names, sides, points ?? {})}.`;
  if (kind === "forfeit") return both ? "Both forfeit." : `${nameOf(view.names, loser)} forfeits.`;
  if (kind === "void") return keeps_fines ? "Void, with its fines left in the cup." : "Void.";
  return "Ruling withdrawn.";
}

function Withdrawn(at: AtDesk & { game: TableGame; ruling: Ruling }) {
  const { kind, points, loser, both, keeps_fines, reason, override } = at.ruling;
  const again = { kind, points, loser, both, keeps_fines, reason, override };
  return (
    <div class="stack">
      <p class="quiet">Withdrawn: {inWords(at.view, at.ruling)}</p>
      <ActionButton onClick={() => rule(at, at.game, again)}>Put it back</ActionButton>
    </div>
  );
}

function Version(at: AtDesk & { game: TableGame; stored: StoredCard; marked?: number }) {
  const { view, game, marked } = at;
  const { card, disputing, lapsed } = at.stored;
  // The sides keep one order and one colour on every card, whoever kept it.
  const sheet = { ...sheetOf(card, view.rulesOf(card), view.names), sides: game.sides };
  const { points, finished } = sheet.tally;
  return (
    <section class="card stack" data-testid="card">
      <h3>{nameOf(view.names, card.author)}'s card</h3>
      {card.disputes && (
        <p class={disputing ? "bad" : "quiet"}>
          {disputing ? "Says that" : "Said, before it was changed, that"}{" "}
          {written(game.sides, card.disputes)} is wrong.
        </p>
      )}
      {lapsed && <p class="quiet">It agreed to a score that has been changed since.</p>}
      <div class="grow">
        <HandList sheet={sheet} marked={marked} />
      </div>
      <Cup sheet={sheet} />
      {finished ? (
        <ActionButton onClick={() => rule(at, game, { kind: "score", points })}>
          Use {written(game.sides, points)}
        </ActionButton>
      ) : (
        !card.disputes && <p class="quiet">Not finished: {written(game.sides, points)}</p>
      )}
    </section>
  );
}
