import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { calendarPath } from "../../../event/matches";
import { nameOf } from "../../../scoring/words";
import { Copyable } from "../door/Copyable";
import type { AtDesk } from "../props";
import { partsOf } from "./parts";

const PAGES = {
  standings: "Standings",
  schedule: "Schedule",
  results: "Results",
  bracket: "Playoffs",
};

export function Website(at: AtDesk) {
  const { view, session } = at;
  const { playing } = partsOf(at);
  const pages = `/p/${view.snapshot.event.public_id}`;
  const links = useLoad(() => session.call("GET", "links"));
  const height = 160 + 64 * playing.length;
  const frame = (site: string) =>
    `<iframe src="${site}${pages}/embed" title="League standings" width="100%" height="${height}" style="border:0"></iframe>`;
  return (
    <>
      <h2>The league's website</h2>
      <p>Anyone with the link can read it. It follows every score as soon as it is synced.</p>
      <div class="boxes">
        {Object.entries(PAGES).map(([page, label]) => (
          <a key={page} class="button" href={`${pages}/${page}`} target="_blank">
            {label}
          </a>
        ))}
      </div>
      <Waiting on={links}>
        {({ site }) => (
          <>
            <section class="card stack">
              <h3>Link to share</h3>
              <Copyable what="link" text={site + pages} />
            </section>
            <section class="card stack">
              <h3>Standings for your own site</h3>
              <p class="quiet">Paste this code where your site takes HTML.</p>
              <Copyable what="code" text={frame(site)} />
            </section>
            <section class="card stack">
              <h3>Team calendars</h3>
              <p class="quiet">
                Players find theirs on My seat and on the team's page. A calendar that subscribes
                follows holidays and postponed matches.
              </p>
              {playing.map((team) => (
                <details key={team}>
                  <summary>{nameOf(view.names, team)}</summary>
                  <div class="stack">
                    <Copyable what="address" text={site + calendarPath(view, team)} />
                  </div>
                </details>
              ))}
            </section>
          </>
        )}
      </Waiting>
    </>
  );
}
