/** What only winners move and sit anywhere need stays out of a player's first load. */
import { lazy } from "../../../components/lazy";
import type { Props } from "./NextPlace";

const NextPlace = lazy(() => import("./NextPlace").then((module) => module.NextPlace));

export const Moving = (props: Props) =>
  props.view.snapshot.movement ? <NextPlace {...props} /> : <>{props.children}</>;
