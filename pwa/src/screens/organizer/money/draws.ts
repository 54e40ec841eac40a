/** What each draw is for, who came out, and why a drawn name may have no share. */
import type { Schemas } from "../../../api/types";
import { moment } from "../../../event/dates";
import type { EventView } from "../../../event/view";
import { total } from "../../../scoring/prizes";
import { dollars, isolated } from "../../../scoring/words";
import { namesOf, payee } from "./props";

type Draw = Schemas["Draw"];
type Preview = Schemas["ClosingPreview"];
export type Drawing = Schemas["Drawing"];
export type ByDraw = Schemas["Amount"] & { bowl: Drawing["bowl"] };

const FISHBOWL = { kind: "fishbowl", name: "" } as const;

const fishbowlPrizes = ({ prizes }: Preview) => prizes.filter(({ kind }) => kind === "fishbowl");

/** In the order to make them. A preview that an older app stored knows only the fishbowl. */
export function drawingsIn(seen: Preview): Drawing[] {
  if (seen.drawings) return seen.drawings;
  const drawn = fishbowlPrizes(seen).map(({ entrant }) => entrant);
  const { to_draw } = seen;
  return drawn.length || to_draw ? [{ bowl: FISHBOWL, title: "the fishbowl", drawn, to_draw }] : [];
}

/** The cash that goes to drawn names, whether or not they have been drawn yet. */
export function cashByDraw(seen: Preview): ByDraw[] {
  const raffles = drawingsIn(seen).flatMap(({ bowl, to_draw }) => {
    const extra = bowl.kind === "extra" && seen.extras?.find(({ name }) => name === bowl.name);
    return extra ? [{ bowl, to_draw, cents: extra.cents - extra.host_cents, why: extra.why }] : [];
  });
  const undrawn = seen.undrawn_cents - total(raffles.filter(({ to_draw }) => to_draw));
  const cents = total(fishbowlPrizes(seen)) + undrawn;
  return [{ bowl: FISHBOWL, cents, why: seen.table.fishbowl[0]?.why ?? "" }, ...raffles];
}

/** Each name that has come out, with what it wins. The latest draw's come first. */
export const slipsIn = (seen: Preview) =>
  [...drawingsIn(seen)].reverse().flatMap(({ bowl, title, drawn }) =>
    drawn.map((entrant) => {
      const cash = seen.prizes.find(
        ({ kind, name = "", ...prize }) =>
          prize.entrant === entrant && kind === bowl.kind && name === bowl.name,
      );
      const from = bowl.name && ` from ${isolated(title)}`;
      const wins = cash ? dollars(cash.cents) + from : isolated(title);
      return { key: JSON.stringify([bowl, entrant]), entrant, wins };
    }),
  );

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
  const prize = draw.bowl && draw.bowl.kind !== "fishbowl" ? ` for ${isolated(draw.title!)}` : "";
  const all = Object.values(fates);
  const late = all.includes("after_closing");
  const aside =
    late || all.includes("set_aside") ? "Set aside" : "After closing, a new draw was asked for";
  return [
    `${by} drew ${namesOf(view, names)}${prize} ${real_bowl ? "from a real bowl" : "with Upcard"}, ${moment(at)}.`,
    ...passedOver(view, fates),
    set_aside !== null && all.includes("paid") && "This closing pays it.",
    late && "That was after this closing, which does not pay it.",
    set_aside !== null && `${aside}: ${set_aside}`,
  ]
    .filter(Boolean)
    .join(" ");
}
