import type { ComponentType } from "preact";
import type { Place } from "../event/stats";

/** The statistics pages, which `App` hands to the screens that show them in their own frame. */
export interface WithStats {
  StatsPages: ComponentType<{ place: Place; path: string[] }>;
}
