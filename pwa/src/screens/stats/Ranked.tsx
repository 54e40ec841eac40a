/** Players by one measure at a time, which is as many columns as a phone can show. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { Labelled } from "../../components/Form";
import { placeOf } from "../../event/ranking";
import type { Place } from "../../event/stats";
import { plural } from "../../scoring/words";
import { average, percent } from "./words";

type Player = Schemas["StatsPlayer"];

export interface Measure<Row> {
  label: string;
  /** Undefined for one who has no such figure, and so no place. */
  value(row: Row): number | undefined;
  shown?(row: Row): string;
  detail(row: Row): string;
}

const ofHands = (label: string, name: keyof Player["figures"]): Measure<Player> => ({
  label,
  value: ({ figures }) => (figures.hands ? figures[name] : undefined),
  detail: ({ figures }) => `in ${plural(figures.hands, "hand")}`,
});

export const measures = (game: "round" | "game"): Measure<Player>[] => [
  {
    label: `Points a ${game}`,
    value: ({ figures }) => (figures.games ? +average(figures.points, figures.games) : undefined),
    shown: ({ figures }) => average(figures.points, figures.games),
    detail: ({ figures }) => plural(figures.games, game),
  },
  {
    label: game === "round" ? "Rounds won" : "Games won",
    value: ({ figures }) => figures.won,
    detail: ({ figures }) => `of ${figures.games}`,
  },
  ofHands("Calls", "calls"),
  {
    label: "Calls made",
    value: ({ figures }) => (figures.calls ? figures.calls_made / figures.calls : undefined),
    shown: ({ figures }) => percent(figures.calls_made, figures.calls),
    detail: ({ figures }) => `${figures.calls_made} of ${figures.calls}`,
  },
  {
    ...ofHands("Loners made", "loners_made"),
    detail: ({ figures }) => `${figures.loners_tried} tried`,
  },
  ofHands("Euchres given", "euchres_given"),
  ofHands("Euchres taken", "euchres_taken"),
];

interface Props<Row> {
  place: Place;
  rows: Row[];
  by: Measure<Row>[];
  /** Whether every name leads to a page, and not the viewer's alone. */
  open: boolean;
}

export function Ranked<Row extends Player>({ place, rows, by, open }: Props<Row>) {
  const [at, choose] = useState(0);
  const measure = by[at]!;
  const sorted = rows
    .map((row) => ({ row, value: measure.value(row) ?? -Infinity }))
    .sort((a, b) => b.value - a.value || a.row.name.localeCompare(b.row.name));
  const values = sorted.map(({ value }) => value);
  const rank = (value: number) =>
    placeOf({
      rank: values.indexOf(value) + 1,
      shared: values.indexOf(value) < values.lastIndexOf(value),
    });
  return (
    <>
      <Labelled label="Rank by">
        {(attributes) => (
          <select
            {...attributes}
            value={at}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            {by.map(({ label }, index) => (
              <option key={label} value={index}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      <table class="stats-ranked" data-testid="ranked">
        <thead>
          <tr>
            <th>Place</th>
            <th>Player</th>
            <th class="number">{measure.label}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.map(({ row, value }) => (
            <tr key={row.id} class={row.id === place.person ? "me" : ""}>
              <td>{isFinite(value) ? rank(value) : "–"}</td>
              <th scope="row">
                {open || row.id === place.person ? (
                  <a href={`${place.href}/people/${row.id}`}>{row.name}</a>
                ) : (
                  row.name
                )}
              </th>
              <td class="number">
                <b>{isFinite(value) ? (measure.shown?.(row) ?? value) : "–"}</b>{" "}
                <small class="quiet">{measure.detail(row)}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
