import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton, Field, Form, Labelled } from "../../../components/Form";
import { Standings } from "../../../components/Standings";
import { nameOf } from "../../../scoring/words";
import { randomId } from "../../../storage/store";
import type { InEvent } from "../../../sync/session";
import type { AtDesk } from "../props";
import { TieBreaks } from "../season/Toss";

export function DeskStandings(at: AtDesk) {
  const { session, view } = at;
  const [adjusting, setAdjusting] = useState(false);
  return (
    <>
      <Standings
        view={view}
        linkTo={view.phoneOnly ? undefined : (id) => `/desk/e/${view.id}/stats/who/${id}`}
      />
      {view.snapshot.series?.race && (
        <a class="button" href={`/desk/e/${view.id}/race`}>
          <Flag /> Season race
        </a>
      )}
      {view.pairs && <TieBreaks {...at} />}
      {view.snapshot.standings.lines.length > 0 && (
        <details onToggle={(event) => setAdjusting(event.currentTarget.open)}>
          <summary>Add or take away points</summary>
          {adjusting && <Adjustments session={session} view={view} />}
        </details>
      )}
    </>
  );
}

function Adjustments({ session, view }: InEvent) {
  const { lines, adjustments } = view.snapshot.standings;
  // The same id goes with every try, so that a lost reply never counts the points twice.
  const [id, setId] = useState(randomId);
  const made = useLoad(() => session.call("GET", "adjustments"), [JSON.stringify(adjustments)]);
  const entrants = lines
    .map(({ entrant }) => [entrant, nameOf(view.names, entrant)] as const)
    .sort((a, b) => a[1].localeCompare(b[1]));
  async function adjust({ entrant = "", sign, points, reason = "" }: Record<string, string>) {
    const body = { id, entrant, points: Number(sign) * Number(points), reason };
    await session.call("POST", "adjustments", { body });
    setId(randomId());
  }
  return (
    <div class="stack">
      <Form key={id} submit="Adjust the points" onSubmit={adjust}>
        <Labelled label={view.pairs ? "Team" : "Player"}>
          {(attributes) => (
            <select {...attributes} name="entrant" required>
              <option value="">Choose…</option>
              {entrants.map(([entrant, name]) => (
                <option key={entrant} value={entrant}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </Labelled>
        <div class="names">
          <Labelled label="Change">
            {(attributes) => (
              <select {...attributes} name="sign">
                <option value="1">Add</option>
                <option value="-1">Take away</option>
              </select>
            )}
          </Labelled>
          <Field label="Points" name="points" type="number" min={1} max={999} required />
        </div>
        <Field
          label="Reason"
          hint="Everyone sees it under the standings."
          name="reason"
          maxLength={200}
          required
        />
      </Form>
      <Waiting on={made}>
        {(all) =>
          all.length > 0 && (
            <ul class="card list">
              {all.map(({ id: each = "", entrant, points, reason }) => (
                <li key={each} class="row">
                  <span>
                    {nameOf(view.names, entrant)} <b>{points > 0 ? `+${points}` : points}</b>
                    <small class="quiet">{reason}</small>
                  </span>
                  <ActionButton
                    class="plain"
                    onClick={() =>
                      session.call("DELETE", "adjustments/{adjustment_id}", {
                        params: { adjustment_id: each },
                      })
                    }
                  >
                    Take back
                  </ActionButton>
                </li>
              ))}
            </ul>
          )
        }
      </Waiting>
    </div>
  );
}
