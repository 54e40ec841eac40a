/** Why a name that came out of the fishbowl has no share. */
import type { Schemas } from "../../../api/types";
import { moment } from "../../../event/dates";
import type { EventView } from "../../../event/view";
import { namesOf, payee } from "./props";

type Draw = Schemas["Draw"];

const REASONS: Partial<Record<Draw["fates"][string], string>> = {
  won_prize: "won another prize",
  gone: "had gone home",
  not_ranked: "is not in the standings",
  no_share: "was drawn for a share that was no longer there",
};

export const passedOver = (view: EventView, fates: Draw["fates"]) =>
  Object.entries(fates).flatMap(([name, fate]) =>
    REASONS[fate] ? [`${payee(view, name)} ${REASONS[fate]}, so has no share.`] : [],
  );

/** For the treasurer, against the closing in force. */
export function drawOnRecord(view: EventView, draw: Draw): string {
  const { at, by, real_bowl, names, set_aside, fates } = draw;
  const all = Object.values(fates);
  const late = all.includes("after_closing");
  const aside =
    late || all.includes("set_aside") ? "Set aside" : "After closing, a new draw was asked for";
  return [
    `${by} drew ${namesOf(view, names)} ${real_bowl ? "from a real bowl" : "with Upcard"}, ${moment(at)}.`,
    ...passedOver(view, fates),
    set_aside !== null && all.includes("paid") && "This closing pays it.",
    late && "That was after this closing, which does not pay it.",
    set_aside !== null && `${aside}: ${set_aside}`,
  ]
    .filter(Boolean)
    .join(" ");
}
