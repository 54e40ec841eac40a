/** Who may substitute in the playoffs, on record. */
import { ActionButton, Field, Form, Labelled } from "../../../components/Form";
import { unpermitted } from "../../../event/substitutes";
import { bracketWord } from "../../../event/traits";
import { entrantOf } from "../../../scoring/game";
import { nameOf, withFullStop } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { partsOf } from "./parts";

/** One question for each substitute whose game is held. */
export function WaitingSubstitutes(at: AtDesk) {
  const { view, session, review } = at;
  const waiting = new Map<string, { person: string; team: string; game: string }>();
  for (const { game } of review.flags.filter(({ concern }) => concern === "substitute")) {
    for (const { card } of review.games[game]?.cards.filter(({ barred }) => !barred) ?? []) {
      for (const person of unpermitted(view, card)) {
        const team = entrantOf(card, person);
        waiting.set(team + person, { person, team, game });
      }
    }
  }
  return (
    <>
      {[...waiting].map(([key, { person, team, game }]) => (
        <section key={key} class="notice bad stack">
          <h3>
            {nameOf(view.names, person)} played for {nameOf(view.names, team)}
          </h3>
          <p>The score is kept, and counts once you allow the substitute.</p>
          <ActionButton
            onClick={() =>
              session.call("POST", "teams/{team_id}/substitutes", {
                params: { team_id: team },
                body: { person },
              })
            }
          >
            Allow {nameOf(view.names, person)}
          </ActionButton>
          <a class="button plain" href={`${partsOf(at).base}/game/${game}`}>
            Void or forfeit the game
          </a>
        </section>
      ))}
    </>
  );
}

export function Permissions(at: AtDesk & { teams: string[] }) {
  const { view, session, teams } = at;
  const { league, bench } = partsOf(at);
  if (bench.open_playoffs)
    return <p>Your house rules allow substitutes in the {bracketWord(view)}.</p>;
  async function allow({ team = "", name, reason }: Record<string, string>, form: HTMLFormElement) {
    await session.call("POST", "teams/{team_id}/substitutes", {
      params: { team_id: team },
      body: { name, reason },
    });
    form.reset();
  }
  return (
    <section class="card stack">
      <h3>Substitutes</h3>
      <p class="quiet">In the {bracketWord(view)}, a substitute needs your permission.</p>
      <ul class="list">
        {league.permissions.map(({ team, person, by, reason }) => (
          <li key={team + person} class="row">
            <p class="grow">
              <b>{nameOf(view.names, person)}</b> may play for {nameOf(view.names, team)}
              <small>
                Allowed by {withFullStop(by)} {reason}
              </small>
            </p>
            <ActionButton
              class="plain"
              onClick={() =>
                session.call("DELETE", "teams/{team_id}/substitutes/{person_id}", {
                  params: { team_id: team, person_id: person },
                })
              }
            >
              Take back
            </ActionButton>
          </li>
        ))}
      </ul>
      <details>
        <summary>Allow a substitute</summary>
        <Form submit="Record the permission" onSubmit={allow}>
          <Labelled label="Team">
            {(attributes) => (
              <select {...attributes} name="team">
                {teams.map((team) => (
                  <option key={team} value={team}>
                    {nameOf(view.names, team)}
                  </option>
                ))}
              </select>
            )}
          </Labelled>
          <Field
            label="Substitute"
            name="name"
            list="bench"
            maxLength={60}
            autocomplete="off"
            required
          />
          <datalist id="bench">
            {bench.people.map((id) => (
              <option key={id} value={nameOf(view.names, id)} />
            ))}
          </datalist>
          <Field label="Reason" name="reason" maxLength={500} />
        </Form>
      </details>
    </section>
  );
}
