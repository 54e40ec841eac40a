/** A past night from a score sheet. Nothing is saved until its preview has been seen. */
import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import { useLoad } from "../../../browser/requests";
import { useStep } from "../../../browser/router";
import { ActionButton, Field, Form } from "../../../components/Form";
import { day, today } from "../../../event/dates";
import type { InClub } from "../props";
import { chosenRules, RulesChoice } from "../rules/RulesChoice";
import { type Checked, SheetPreview } from "./SheetPreview";

const MAX_BYTES = 5_000_000;

export function ImportNight(_: InClub) {
  const [checked, setChecked] = useStep<Checked>();
  async function check(values: Record<string, string>, form: HTMLFormElement) {
    const { name = "", date = "" } = values;
    const fileIn = (field: string) => new FormData(form).get(field) as File;
    const upload = {
      name,
      date,
      rules: JSON.stringify(chosenRules(values)),
      sheet: await copyOf(fileIn("sheet")),
      rules_file: fileIn("rules_file").name ? await copyOf(fileIn("rules_file")) : undefined,
    };
    const preview = await call("POST", "imports/preview", { form: upload });
    setChecked({ upload, preview });
    scrollTo(0, 0);
  }
  return (
    <>
      {checked && <SheetPreview {...checked} back={() => setChecked()} />}
      <div hidden={!!checked}>
        <div class="stack">
          <h2>Import a past night</h2>
          <Form submit="Check the sheet" onSubmit={check}>
            <Field
              label="Score sheet"
              hint="CSV or Excel, with a row for each player, each game or each hand."
              name="sheet"
              type="file"
              required
            />
            <Field label="Name" name="name" defaultValue="Euchre night" maxLength={60} required />
            <Field label="Date" name="date" type="date" min="2000-01-01" max={today()} required />
            <RulesChoice preset="legion" />
            <RulesFile />
          </Form>
          <Example />
          <Imported />
        </div>
      </div>
    </>
  );
}

/** A phone's file picker has no way to choose nothing, so a new field takes the old one's place. */
function RulesFile() {
  const [{ field, chosen }, set] = useState({ field: 0, chosen: false });
  return (
    <>
      <Field
        key={field}
        label="Rules file"
        hint="Optional. It is used in place of the rules above."
        name="rules_file"
        type="file"
        onChange={(event) => set({ field, chosen: !!event.currentTarget.value })}
      />
      {chosen && (
        <button
          type="button"
          class="plain"
          onClick={() => set({ field: field + 1, chosen: false })}
        >
          Use no rules file
        </button>
      )}
    </>
  );
}

/** What is imported must be what was previewed, even if the file is saved again meanwhile. */
async function copyOf(file: File): Promise<File> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over the limit of 5 MB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} has changed or moved. Choose it again.`);
  });
  return new File([bytes], file.name);
}

const EXAMPLE = `round,table,north,south,east,west,maker,alone,result,ns_points,ew_points
1,1,Bea,Lois,Vern,Ivan,,,total,6,8
1,,Gus,,,,,,bye,,
`;

function Example() {
  const [address] = useState(() => URL.createObjectURL(new Blob([EXAMPLE], { type: "text/csv" })));
  return (
    <details>
      <summary>What goes in a score sheet</summary>
      <div class="stack">
        <p>Try your club's own sheet as it is. Upcard goes by headings such as these:</p>
        <ul class="lines">
          <li>Name, Round 1, Round 2, Total</li>
          <li>Name, Total</li>
          <li>Round, Name, Partner, Opponent 1, Opponent 2, Total</li>
          <li>Round, Team 1, Score 1, Team 2, Score 2</li>
        </ul>
        <p>
          In a sheet with every hand, each row gives the round and the players under north, south,
          east and west. North and south are partners.
        </p>
        <p>
          For a hand, give the maker, whether alone, and the result: made, march or euchred. For a
          final score, the result is total, with ns_points and ew_points.
        </p>
        <a class="button plain" href={address} download="hand-sheet.csv">
          Save an example
        </a>
      </div>
    </details>
  );
}

function Imported() {
  const nights = useLoad(() => call("GET", "imports"));
  const [asked, ask] = useState<string>();
  if (!nights.data?.length) return null;
  return (
    <section class="card">
      <h3>Imported nights</h3>
      <ul class="list">
        {nights.data.map(({ id, name, starts }) => {
          const title = `${name}, ${day(starts.slice(0, 10))}`;
          return (
            <li key={id} class="stack">
              <div class="row">
                <a class="button option grow" href={`/desk/e/${id}/standings`}>
                  <b>{name}</b> <small>{day(starts.slice(0, 10))}</small>
                </a>
                <button class="plain" onClick={() => ask(asked === id ? undefined : id)}>
                  {asked === id ? "Keep" : "Remove"}
                  <span class="unseen"> {title}</span>
                </button>
              </div>
              {asked === id && (
                <>
                  <p>Its scores leave the statistics. Its players stay in the club.</p>
                  <ActionButton
                    class="danger"
                    onClick={() =>
                      call("DELETE", "events/{event_id}/import", { params: { event_id: id } }).then(
                        nights.retry,
                      )
                    }
                  >
                    Yes, remove this night
                  </ActionButton>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
