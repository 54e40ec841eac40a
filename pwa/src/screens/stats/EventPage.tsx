import { formatOf } from "../../api/formats";
import type { Schemas } from "../../api/types";
import { Empty, Waiting } from "../../components/Feedback";
import { day } from "../../event/dates";
import type { Place } from "../../event/stats";
import { listed, plural } from "../../scoring/words";
import { PersonPage } from "./PersonPage";
import { measures, Ranked } from "./Ranked";
import { useEventStats } from "./requests";
import { RoundByRound } from "./RoundByRound";
import { feat, totalsNote } from "./words";

const MOST_NAMES = 4;

interface Props {
  place: Place;
  /** Left out, it is the event of a public link. */
  id?: string;
  /** A name tapped in the standings: their own page if the viewer may read it, else their line. */
  who?: string;
}

export function EventPage({ place, id, who }: Props) {
  const loaded = useEventStats(place, id);
  const singles = loaded.data && formatOf(loaded.data).entrants === "singles";
  if (who && singles && (loaded.data?.open || who === place.person)) {
    return <PersonPage place={place} id={who} />;
  }
  return (
    <Waiting on={loaded}>
      {(event) => (
        <>
          <div>
            <h2>{event.name}</h2>
            <p class="quiet">
              {day(event.date)}
              {event.games > 0 && ` · ${plural(event.games, "game")}`}
            </p>
          </div>
          {(place.person || event.open) && (
            <div class="choices">
              {place.person && (
                <a class="button" href={`${place.href}/people/${place.person}`}>
                  My statistics
                </a>
              )}
              {event.open && (
                <a class="button" href={`${place.href}/club`}>
                  Club table
                </a>
              )}
            </div>
          )}
          {event.games || event.rounds.length ? (
            <Story place={place} event={event} who={who} />
          ) : (
            <Empty title="No scores yet">
              <p>The highlights appear when the first game is finished and synced.</p>
            </Empty>
          )}
        </>
      )}
    </Waiting>
  );
}

function Story({ place, event, who }: Props & { event: Schemas["EventStats"] }) {
  const weekly = formatOf(event).calendar === "weekly";
  return (
    <>
      {event.race.length > 0 && <RoundByRound event={event} follow={who} mine={place.entrant} />}
      <section class="card stack">
        <h3>Highlights</h3>
        <dl class="stats-feats">
          {event.highlights.map((highlight) => {
            const [title, figure] = feat(highlight, weekly);
            const names = highlight.who;
            const shown =
              names.length > MOST_NAMES
                ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} others`]
                : names;
            return (
              <div key={title}>
                <dt class="quiet">{title}</dt>
                <dd>
                  <b>{listed(shown)}</b>, {figure}
                </dd>
              </div>
            );
          })}
        </dl>
        <p class="quiet">{totalsNote(event.totals_only, event.games)}</p>
      </section>
      <section class="card stack">
        <h3>Players</h3>
        <Ranked
          place={place}
          rows={event.people}
          by={measures(weekly ? "game" : "round")}
          open={event.open}
        />
      </section>
    </>
  );
}
