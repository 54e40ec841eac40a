import { Empty, Waiting } from "../../components/Feedback";
import { RaceStandings } from "../../components/race/RaceStandings";
import { useRace } from "../../components/race/reading";
import type { Place } from "../../event/stats";

export function SeasonRace({ place, event, on }: { place: Place; event: string; on?: string }) {
  return (
    <Waiting on={useRace(event, on, place.results)}>
      {(page) =>
        page.shown ? (
          <RaceStandings
            page={page}
            race={page.shown}
            person={place.person}
            href={`${place.href}/race`}
          />
        ) : (
          <Empty title="No season race">
            <p>The organizer has not set one up for this night.</p>
          </Empty>
        )
      }
    </Waiting>
  );
}
