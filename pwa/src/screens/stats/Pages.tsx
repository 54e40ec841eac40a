import type { Place } from "../../event/stats";
import { ClubPage } from "./ClubPage";
import { EventPage } from "./EventPage";
import { PersonPage } from "./PersonPage";
import { SeasonRace } from "./SeasonRace";
import "./stats.css";

/** With no path, the page of the event that the viewer came from. */
export function Pages({ place, path: [page, id] }: { place: Place; path: string[] }) {
  if (page === "club") return <ClubPage place={place} />;
  if (page === "people" && id) return <PersonPage key={id} place={place} id={id} />;
  if (page === "events" && id) return <EventPage key={id} place={place} id={id} />;
  if (page === "race" && place.event)
    return <SeasonRace place={place} event={place.event} on={id} />;
  const who = page === "who" ? id : undefined;
  return <EventPage key={`own ${who}`} place={place} id={place.event} who={who} />;
}
