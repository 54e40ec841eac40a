import type { WithStats } from "../../../components/stats";
import type { Place } from "../../../event/stats";
import type { InClub } from "../props";
import { Audience } from "./Audience";

const PLACE: Place = { via: "club", href: "/desk/stats" };

export function ClubStats({ path, StatsPages }: InClub & WithStats) {
  if (path[1] && ["people", "events"].includes(path[0]!))
    return <StatsPages place={PLACE} path={path} />;
  return (
    <>
      <Audience />
      <StatsPages place={PLACE} path={["club"]} />
      <a class="button plain" href="/desk/import">
        Import a past night
      </a>
    </>
  );
}
