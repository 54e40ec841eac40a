import type { Schemas } from "../api/types";
import { dollars, isolated, ordinal } from "../scoring/words";

/** The prizes on offer, before any name is put to them. */
export function prizesIn(table: Schemas["PrizeTable"]) {
  const { places, last_place, most_loners, high_game, fishbowl, extras = [] } = table;
  const pots = extras.filter(({ goes_to }) => goes_to !== "host" && goes_to !== "prizes");
  return [
    ...places.map((prize, at) => ({ ...prize, label: `${ordinal(at + 1)} place` })),
    { ...last_place, label: "Last place" },
    { ...most_loners, label: "Most loners" },
    ...(high_game ? [{ ...high_game, label: "High game" }] : []),
    ...pots.map(({ name, cents, host_cents, why }) => ({
      cents: cents - host_cents,
      why,
      label: isolated(name),
    })),
    ...fishbowl.slice(0, 1).map((share) => ({
      ...share,
      label: fishbowl.length > 1 ? `Fishbowl, ${fishbowl.length} names, each` : "Fishbowl",
    })),
  ].filter(({ cents }) => cents);
}

export function Pot({ pot }: { pot: Schemas["PrizeTable"] }) {
  return (
    <table data-testid="pot">
      <tbody>
        {prizesIn(pot).map(({ label, cents }, at) => (
          <tr key={at}>
            <th scope="row">{label}</th>
            <td class="number">
              <b>{dollars(cents)}</b>
            </td>
          </tr>
        ))}
        {pot.gifts?.map(({ name, title }, at) => (
          <tr key={`gift ${at}`}>
            <th scope="row" colSpan={2}>
              {title}: <b>{isolated(name)}</b>
            </th>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
