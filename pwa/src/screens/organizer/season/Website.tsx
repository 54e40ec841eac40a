import {
  CalendarDays,
  Code,
  Link,
  ListOrdered,
  type LucideIcon,
  Table2,
  Trophy,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { calendarPath } from "../../../event/matches";
import { nameOf } from "../../../scoring/words";
import "../club/settings.css";
import { Copyable } from "../door/Copyable";
import type { AtDesk } from "../props";
import { partsOf } from "./parts";

const PAGES: Record<string, [string, LucideIcon]> = {
  standings: ["Standings", ListOrdered],
  schedule: ["Schedule", CalendarDays],
  results: ["Results", Table2],
  bracket: ["Playoffs", Trophy],
};
const EMBEDS = { standings: "embed", schedule: "embed/schedule" };

export function Website(at: AtDesk) {
  const { view, session } = at;
  const { playing } = partsOf(at);
  const pages = `/p/${view.snapshot.event.public_id}`;
  const links = useLoad(() => session.call("GET", "links"));
  const [embed, setEmbed] = useState<keyof typeof EMBEDS>("standings");
  // The standings fit whole. The schedule shows about two weeks, and scrolls to the rest.
  const height = (embed === "standings" ? 184 : 400) + 64 * playing.length;
  const frame = (site: string) =>
    `<iframe src="${site}${pages}/${EMBEDS[embed]}" title="League ${embed}" width="100%" height="${height}" style="border:0"></iframe>`;
  return (
    <>
      <h2>The league's website</h2>
      <p>Anyone with the link can read it. It follows every score as soon as it is synced.</p>
      <div class="boxes">
        {Object.entries(PAGES).map(([page, [label, Icon]]) => (
          <a key={page} class="button" href={`${pages}/${page}`} target="_blank">
            <Icon /> {label}
          </a>
        ))}
      </div>
      <Waiting on={links}>
        {({ site }) => (
          <>
            <section class="card stack">
              <h3 class="club-label">
                <Link /> Link to share
              </h3>
              <Copyable what="link" text={site + pages} />
            </section>
            <section class="card stack">
              <h3 class="club-label">
                <Code /> Show it on your own site
              </h3>
              <fieldset>
                <legend class="unseen">What to show</legend>
                {(["standings", "schedule"] as const).map((each) => (
                  <label key={each} class="check">
                    <input
                      type="radio"
                      name="embed"
                      checked={each === embed}
                      onChange={() => setEmbed(each)}
                    />
                    The {each}
                  </label>
                ))}
              </fieldset>
              <p class="quiet">Paste this code where your site takes HTML.</p>
              <Copyable key={embed} what="code" text={frame(site)} />
            </section>
            <section class="card stack">
              <h3 class="club-label">
                <CalendarDays /> Team calendars
              </h3>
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
