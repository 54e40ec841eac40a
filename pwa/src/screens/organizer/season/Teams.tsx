import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { ActionButton, Field, Form } from "../../../components/Form";
import { isPlayoff, roundName } from "../../../event/rounds";
import { listed, nameOf, plural } from "../../../scoring/words";
import { PaidToggle } from "../money/PaidToggle";
import type { AtDesk } from "../props";
import { AddTeams } from "./AddTeams";
import { misfit } from "./needs";
import { partsOf } from "./parts";
import { TeamForm } from "./TeamForm";
import "./season.css";

export function Teams(at: AtDesk) {
  const { roster, plan } = at.view.snapshot;
  const { playing, base } = partsOf(at);
  const unscheduled = !plan.rounds.length && playing.length > 1;
  return (
    <>
      <h2>{playing.length ? plural(playing.length, "team") : "No teams yet"}</h2>
      {unscheduled && (
        <a class="button main" href={`${base}/${at.view.weekly ? "schedule" : "draw"}`}>
          {!at.view.weekly
            ? "On to the draw"
            : at.view.has("drop_in")
              ? "Check teams in"
              : "On to the schedule"}
        </a>
      )}
      {misfit(at) && (
        <div class="notice stack">
          <p>{misfit(at)}</p>
          <a class="button" href={`${base}/schedule/mend`}>
            Re-schedule
          </a>
        </div>
      )}
      {roster.entrants.length > 0 && (
        <ul class="card list" data-testid="teams">
          {roster.entrants.map((team) => (
            <Team key={team.id} {...at} team={team} />
          ))}
        </ul>
      )}
      <AddTeams {...at} />
    </>
  );
}

type TeamProps = AtDesk & { team: Schemas["Entrant"] };

function Team(at: TeamProps) {
  const { view, session, team } = at;
  const { season, league } = partsOf(at);
  const [form, open] = useState<"edit" | "withdraw">();
  const name = nameOf(view.names, team.id);
  const players = team.members.map((id) => nameOf(view.names, id));
  const gone = season.withdrawn[team.id];
  const formers = (season.memberships ?? []).flatMap(({ person, last, ...of }) =>
    of.team === team.id && last
      ? [
          {
            person,
            last: isPlayoff(view, { round: last })
              ? last
              : Math.min(last, view.snapshot.event.rounds),
          },
        ]
      : [],
  );
  const scheduled = view.snapshot.plan.rounds.length > 0 && league.scheduled.includes(team.id);
  const params = { team_id: team.id };
  const close = () => open(undefined);
  return (
    <li>
      <div class="row">
        <p class="grow league-team">
          <b>{name}</b> {league.team_names[team.id] && <small>{listed(players)}</small>}
          {team.pool && <small>{poolName(view, team.pool)}</small>}
          {players.length < 2 && <small>No partner yet</small>}
          {formers.map(({ person, last }) => (
            <small key={`${person} ${last}`}>
              {nameOf(view.names, person)} through {roundName(view, last).toLowerCase()}
            </small>
          ))}
          {gone && (
            <small class="warn">
              {league.expelled.includes(team.id) ? "Expelled" : "Withdrew"}, results{" "}
              {gone.struck ? "struck" : "kept"}. {league.reasons[team.id]}
            </small>
          )}
        </p>
        <PaidToggle {...at} entrant={team.id} />
        <button
          class="plain"
          aria-label={`${form ? "Close" : "Change"} ${name}`}
          aria-expanded={!!form}
          onClick={() => open(form ? undefined : "edit")}
        >
          {form ? "Close" : "Change"}
        </button>
      </div>
      {form === "edit" && (
        <div class="stack league-form">
          <TeamForm
            {...at}
            send={(body) => session.call("PATCH", "teams/{team_id}", { params, body }).then(close)}
          />
          <PoolChoice {...at} />
          <div class="choices">
            <button onClick={() => open("withdraw")}>
              {gone ? "Keep or strike results" : "Withdraw or expel"}
            </button>
            {gone && (
              <ActionButton
                onClick={() =>
                  session.call("DELETE", "teams/{team_id}/withdrawal", { params }).then(close)
                }
              >
                Let back in
              </ActionButton>
            )}
            {!scheduled && !gone && (
              <ActionButton
                onClick={() => session.call("DELETE", "teams/{team_id}", { params }).then(close)}
              >
                Take off the list
              </ActionButton>
            )}
          </div>
        </div>
      )}
      {form === "withdraw" && (
        <Withdraw
          {...at}
          send={(body) =>
            session.call("PUT", "teams/{team_id}/withdrawal", { params, body }).then(close)
          }
        />
      )}
    </li>
  );
}

const poolName = (view: AtDesk["view"], pool: number) =>
  `${view.weekly ? "Division" : "Pool"} ${String.fromCharCode(64 + pool)}`;

function PoolChoice({ view, session, team }: TeamProps) {
  const pools = Array.from({ length: view.format.play?.pools ?? 1 }, (_, at) => at + 1);
  const params = { team_id: team.id };
  return pools.length > 1 ? (
    <div class="choices">
      {pools.map(
        (pool) =>
          pool !== team.pool && (
            <ActionButton
              key={pool}
              onClick={() =>
                session.call("PUT", "teams/{team_id}/pool", { params, body: { pool } })
              }
            >
              Put in {poolName(view, pool)}
            </ActionButton>
          ),
      )}
    </div>
  ) : null;
}

function Withdraw(at: TeamProps & { send(body: Schemas["Withdrawal"]): Promise<unknown> }) {
  const { view, team, send } = at;
  const { season, league } = partsOf(at);
  const gone = season.withdrawn[team.id];
  const struck = gone?.struck ?? league.strikes;
  const [expelled, setExpelled] = useState(league.expelled.includes(team.id));
  return (
    <div class="league-form">
      <Form
        submit={gone ? "Save" : `${expelled ? "Expel" : "Withdraw"} ${nameOf(view.names, team.id)}`}
        onSubmit={({ results, reason }) =>
          send({ results: results === "strike" ? "strike" : "keep", expelled, reason: reason! })
        }
      >
        {season.bracket?.seeds.includes(team.id) && (
          <p class="notice">
            It leaves the playoffs too: its opponent goes through, and it gives up its place in
            them. If it only misses a match, rule a forfeit instead.
          </p>
        )}
        <fieldset>
          <legend>The games it has played</legend>
          <label class="check">
            <input type="radio" name="results" value="keep" defaultChecked={!struck} /> Keep them
          </label>
          <label class="check">
            <input type="radio" name="results" value="strike" defaultChecked={struck} /> Strike
            them: they count for nobody
          </label>
        </fieldset>
        <label class="check">
          <input type="checkbox" checked={expelled} onChange={() => setExpelled(!expelled)} /> The
          team is expelled
        </label>
        <Field
          label="Reason"
          hint="Only organizers see it."
          name="reason"
          defaultValue={league.reasons[team.id]}
          maxLength={500}
          required={expelled}
        />
      </Form>
    </div>
  );
}
