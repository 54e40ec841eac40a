import type { Schemas } from "../../../api/types";
import { Bracket } from "../../../components/Bracket";
import { ActionButton } from "../../../components/Form";
import { wallClock } from "../../../event/dates";
import { matchesOf, versus } from "../../../event/matches";
import { isPlayoff, roundName } from "../../../event/rounds";
import { roundOf } from "../../../event/season";
import { withFullStop } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { MatchLink } from "./Match";
import { seedsChanged } from "./needs";
import { partsOf } from "./parts";
import { Permissions, WaitingSubstitutes } from "./Permissions";
import { Seeding } from "./Seeding";
import "./season.css";

export function Playoffs(at: AtDesk) {
  const { view, session } = at;
  const { season, league, base } = partsOf(at);
  const { bracket } = season;
  if (!bracket) return <Seeding {...at} />;
  const matches = matchesOf(view.games.filter((game) => isPlayoff(view, game)));
  const reseed = (
    <ActionButton class="plain" onClick={() => session.call("DELETE", "playoffs")}>
      Take back the seeds
    </ActionButton>
  );
  return (
    <>
      <div class="column">
        <h2>{view.weekly ? "Playoffs" : "The bracket"}</h2>
        {seedsChanged(at) && (
          <div class="notice stack">
            <p>The seeding is out of date. No game in the bracket has begun.</p>
            {reseed}
          </div>
        )}
        {bracket.rounds.flatMap(({ number, matches: all }) =>
          all.map(
            (match) =>
              match.pending && (
                <StandOrReplay key={match.pending.join()} {...at} round={number} match={match} />
              ),
          ),
        )}
        <WaitingSubstitutes {...at} />
      </div>
      <Bracket bracket={bracket} names={view.names} />
      <div class="column">
        {(bracket.decided ?? bracket.champion) && (
          <a class="button main" href={`${base}/money`}>
            On to closing the {view.format.name}
          </a>
        )}
        {bracket.rounds.map(({ number, name }) => {
          const due = matches.filter(({ round }) => round === number);
          return (
            due.length > 0 && (
              <section key={number} class="stack">
                <h3>
                  {[name, wallClock(roundOf(view, number)?.starts ?? "")]
                    .filter(Boolean)
                    .join(" · ")}
                </h3>
                {due.map((match) => (
                  <MatchLink key={match.key} {...at} match={match} />
                ))}
              </section>
            )
          );
        })}
        {view.weekly && (
          <a class="button plain" href={`${base}/schedule`}>
            Change a round's date
          </a>
        )}
        {!league.playoffs_begun && !seedsChanged(at) && reseed}
        <Permissions {...at} teams={bracket.seeds} />
      </div>
    </>
  );
}

function StandOrReplay(at: AtDesk & { round: number; match: Schemas["BracketMatch"] }) {
  const { view, session, round, match } = at;
  const teams = match.pending!;
  const choose = (decision: Schemas["PlayoffChoice"]["decision"]) =>
    session.call("POST", "playoffs/choices", { body: { round, teams, decision } });
  return (
    <section class="notice bad stack">
      <h3>
        {roundName(view, round)}: {versus(view, teams)} had begun
      </h3>
      <p>An earlier result has changed since. Nobody goes through until you choose.</p>
      <ActionButton class="option" onClick={() => choose("stand")}>
        <b>Let it stand</b> <small>{versus(view, teams)} counts as it is played.</small>
      </ActionButton>
      <ActionButton class="option" onClick={() => choose("replay")}>
        <b>Replay</b>{" "}
        <small>
          {match.teams.includes(null)
            ? "It starts again once the earlier match is decided."
            : `It starts again, as ${withFullStop(versus(view, match.teams))}`}
        </small>
      </ActionButton>
    </section>
  );
}
