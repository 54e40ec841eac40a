import { Standings } from "../../components/Standings";
import { type InEvent, useWatching } from "../../sync/session";

export function StandingsTab({ session, night }: InEvent) {
  useWatching(session);
  const stats = `/e/${night.id}/stats`;
  return (
    <>
      <Standings night={night} linkTo={(entrant) => `${stats}/who/${entrant}`} />
      <div class="choices">
        <a class="button" href={stats}>
          Race and highlights
        </a>
        <a class="button" href={`${stats}/people/${night.person}`}>
          My statistics
        </a>
      </div>
    </>
  );
}
