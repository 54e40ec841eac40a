/** What the rules being edited would do, worked out as they are typed. */
import { useEffect, useState } from "preact/hooks";
import type { Body } from "../../../api/routes";
import type { Format, Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Field } from "../../../components/Form";
import { dollars } from "../../../scoring/words";
import { type EventKind, readDollars, readWhole, type Settings } from "./draft";

const PAUSE_MS = 250;
const MOST_PLAYERS = 400;
const MOST_CUP_CENTS = 1_000_000;

export interface Sample {
  players: string;
  cup: string;
}

function readSample({ players, cup }: Sample) {
  const count = readWhole(players);
  const cents = readDollars(cup || "0");
  if (!count || count > MOST_PLAYERS || cents === undefined || cents > MOST_CUP_CENTS) return;
  return { players: count, cup_cents: cents };
}

export type Trial = Body<"POST", "rules/preview">;

/** Asks once the typing has paused. A `problem` is given only for what is typed now. */
export function usePreview(
  preview: (trial: Trial) => Promise<Schemas["RulesPreview"]>,
  rules: Settings | undefined,
  sample: Sample,
  kind?: EventKind,
) {
  const trial: Trial | undefined = rules && { rules, kind, ...readSample(sample) };
  const wanted = trial && JSON.stringify(trial);
  const [asked, setAsked] = useState(wanted);
  const [example, setExample] = useState<Schemas["RulesExample"]>();
  useEffect(() => {
    const timer = setTimeout(() => wanted && setAsked(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { data, error, retry } = useLoad(
    async () => (asked ? { asked, ...(await preview(JSON.parse(asked))) } : undefined),
    [asked],
  );
  useEffect(() => data?.example && setExample(data.example), [data]);
  return { example, problem: data?.asked === wanted ? data?.problem : undefined, error, retry };
}

interface Props {
  example: Schemas["RulesExample"];
  sample: Sample;
  setSample(sample: Sample): void;
  money: boolean;
  format?: Format;
}

export function Example({ example, sample, setSample, money, format }: Props) {
  const box = (name: keyof Sample, label: string) => (
    <Field
      label={label}
      value={sample[name]}
      inputMode={name === "cup" ? "decimal" : "numeric"}
      onInput={(event) => setSample({ ...sample, [name]: event.currentTarget.value })}
    />
  );
  return (
    <>
      <p class="quiet">Dot and Hazel are playing Gus and Mack.</p>
      <ul class="list house-hands" data-testid="example-hands">
        {example.hands.map(({ what, points, fines }) => (
          <li key={what}>
            {what}: <b>{points}</b>
            {fines && <small class="quiet">{fines} to the cup</small>}
          </li>
        ))}
      </ul>
      {money && (
        <>
          <div class="names">
            {box("players", format?.entrants === "pairs" ? "Teams" : "Players")}
            {box("cup", "Cup in $")}
          </div>
          {readSample(sample) ? (
            <table data-testid="example-prizes">
              <tbody>
                {example.prizes.map(({ to, cents, why }, at) => (
                  <tr key={at}>
                    <th scope="row">
                      {to} <small>{why}</small>
                    </th>
                    <td class="number nowrap">
                      <b>{dollars(cents)}</b>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          ) : (
            <p class="warn">
              Try a field of 1 to {MOST_PLAYERS} and a cup of up to {dollars(MOST_CUP_CENTS)}.
            </p>
          )}
        </>
      )}
    </>
  );
}
