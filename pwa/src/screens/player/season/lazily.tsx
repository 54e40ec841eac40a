/** What only a season needs stays out of a player's first load. */
import type { ComponentType } from "preact";
import { lazy } from "../../../components/lazy";
import type { Asking } from "../../../components/pad/sheet";
import type { Session } from "../../../sync/session";

const screens = () => import("./screens");

const Lineup = lazy(() => screens().then((module) => module.Lineup));
export const MatchCard = lazy(() => screens().then((module) => module.MatchCard));
export const MySeason = lazy(() => screens().then((module) => module.MySeason));
export const NextMatch = lazy(() => screens().then((module) => module.NextMatch));

export function substituteQuestion(session: Session): ComponentType<Asking> {
  // Fetched with the pad, since the signal may be gone by the time that they are needed.
  void Lineup.fetch();
  void NextMatch.fetch();
  return (asking) => <Lineup {...asking} view={session.view.value!} />;
}
