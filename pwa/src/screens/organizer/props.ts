import type { Schemas } from "../../api/types";
import type { InEvent } from "../../sync/session";

/** What each screen of an event's desk is given. `path` is the rest of the address. */
export interface AtDesk extends InEvent {
  desk: Schemas["DeskPart"];
  review: Schemas["ReviewPart"];
  path: string[];
}

/** What each of the club's screens is given. */
export interface InClub {
  organizer: Schemas["Organizer"];
  path: string[];
  /** Reads the organizer and the club again. */
  refresh(): void;
}

/** Something that waits for the organizer, and the section where it is dealt with. */
export interface Need {
  text: string;
  action: string;
  section: string;
}
