/** The first step of closing: the games that are not settled, and how many rounds count. */
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { ActionButton, Labelled } from "../../../components/Form";
import { isPlayoff } from "../../../event/rounds";
import { bracketWord, endsOnARound } from "../../../event/traits";
import { parseKey } from "../../../scoring/game";
import { plural, sideName } from "../../../scoring/words";
import { ShortOfGames } from "../games/Movement";
import { concernsOf, gameAt, titleOf } from "../games/Needs";
import { type AtTill, namesOf } from "./props";

export function Games(at: AtTill) {
  const { view, till } = at;
  const { unsettled, games_unsettled } = till.preview;
  return (
    <>
      {unsettled.length ? (
        <section class="card stack urgent" data-testid="unsettled">
          <h3>{plural(unsettled.length, "game")} not settled</h3>
          {games_unsettled > 0 && (
            <p>Until a game has a score that counts, its players get no points for it.</p>
          )}
          {unsettled.map(({ game: key, trouble }) => {
            const game = gameAt(at, key);
            const playing = view.snapshot.board?.games[key];
            const missing = playing
              ? `Still being played: ${plural(playing.hands, "hand")} in.`
              : "No score yet.";
            return (
              <a key={key} class="button option" href={`/desk/e/${view.id}/game/${key}`}>
                <b>{titleOf(game)}</b>{" "}
                <span>{trouble === "missing" ? missing : concernsOf(at, key)}</span>{" "}
                <small>
                  {game.sides.map((side) => sideName(view.names, side)).join(" against ")}
                </small>
              </a>
            );
          })}
        </section>
      ) : (
        <p class="card good">
          <b>✓ Every game {endsOnARound(view) && `up to round ${till.preview.rounds} `}is in.</b>
        </p>
      )}
      <ShortOfGames {...at} />
      {view.has("bracket") ? (
        <p class="card">
          {till.preview.no_champion
            ? "There is no champion yet. If you close now, the teams still in share their places."
            : isPlayoff(view, { round: till.preview.rounds })
              ? `The final places come from the ${bracketWord(view)}.`
              : view.weekly
                ? "No playoff game has been played. If there are to be playoffs, close after them."
                : "The bracket has not been played. If you close now, the standings give the places."}
        </p>
      ) : (
        <Rounds {...at} />
      )}
    </>
  );
}

function Rounds({ session, view, review, till }: AtTill) {
  const { rounds, last_played, unsettled, games_left_out } = till.preview;
  const { plan, board } = view.snapshot;
  const action = useAction();
  const count = (last: number) =>
    session.call("PATCH", "till", { body: { rounds: last === last_played ? null : last } });
  const halfPlayed = unsettled.some(
    ({ game, trouble }) => trouble === "missing" && parseKey(game).round === rounds,
  );
  const byes = plan.rounds[rounds - 1]?.byes ?? [];
  const open = [...Object.keys(board?.games ?? {}), ...review.flags.map(({ game }) => game)];
  const later = new Set(
    open.filter((key) => view.begun.includes(key) && parseKey(key).round > rounds),
  ).size;
  return (
    <section class="card stack">
      <Labelled label="Rounds that count" hint={`${plan.rounds.length} were planned.`}>
        {(attributes) => (
          <select
            {...attributes}
            value={rounds}
            onChange={({ currentTarget: { value } }) => action.run(() => count(Number(value)))}
          >
            {Array.from({ length: last_played }, (_, back) => last_played - back).map((last) => (
              <option key={last} value={last}>
                {last > 1 ? `Rounds 1 to ${last}` : "Round 1 only"}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      <Problem>{action.error}</Problem>
      {halfPlayed && rounds > 1 && (
        <>
          <p class="notice">
            Round {rounds} is only partly in. Counting it favors the tables that finished
            {byes.length > 0 && `, and ${namesOf(view, byes)} with a bye`}. If it will not be
            finished, leave it out for everyone.
          </p>
          <ActionButton onClick={() => count(rounds - 1)}>Leave out round {rounds}</ActionButton>
        </>
      )}
      {games_left_out > 0 && (
        <p class="notice">
          Left out after round {rounds}: {plural(games_left_out, "finished game")} and any byes.
          Their fines stay in the cup.
        </p>
      )}
      {later > 0 && (
        <p class="notice">
          {plural(later, "game")} begun after round {rounds} will not count.{" "}
          <a href={`/desk/e/${view.id}`}>See the tables</a>
        </p>
      )}
    </section>
  );
}
