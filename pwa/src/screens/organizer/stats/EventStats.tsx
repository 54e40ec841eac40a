import type { WithStats } from "../../../components/stats";
import { placeIn } from "../../../event/stats";
import type { AtDesk } from "../props";
import { lastingId } from "../series/words";
import { Audience } from "./Audience";

export function EventStats({ view, path, StatsPages }: AtDesk & WithStats) {
  return (
    <>
      <StatsPages place={placeIn(view, `/desk/e/${view.id}/stats`)} path={path} />
      {!path[0] && <Audience publicId={lastingId(view)} />}
    </>
  );
}
