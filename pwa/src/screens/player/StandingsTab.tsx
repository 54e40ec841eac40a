import { Flag } from "lucide-preact";
import { Standings } from "../../components/Standings";
import { type InEvent, useWatching } from "../../sync/session";

export function StandingsTab({ session, view }: InEvent) {
  useWatching(session);
  const stats = `/e/${view.id}/stats`;
  return (
    <>
      <Standings view={view} linkTo={(entrant) => `${stats}/who/${entrant}`} />
      {view.snapshot.series?.race && (
        <a class="button" href={`${stats}/race`}>
          <Flag /> Season race
        </a>
      )}
      <div class="choices">
        <a class="button" href={stats}>
          Highlights
        </a>
        <a class="button" href={`${stats}/people/${view.person}`}>
          My statistics
        </a>
      </div>
    </>
  );
}
