import type { WithStats } from "../../../components/stats";
import { placeIn } from "../../../event/stats";
import type { AtDesk } from "../props";
import { Audience } from "./Audience";

export function EventStats({ night, path, StatsPages }: AtDesk & WithStats) {
  return (
    <>
      <StatsPages place={placeIn(night, `/desk/e/${night.id}/stats`)} path={path} />
      {!path[0] && <Audience publicId={night.snapshot.event.public_id} />}
    </>
  );
}
