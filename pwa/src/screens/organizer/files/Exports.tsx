import { hrefOf } from "../../../api/client";
import { ActionButton } from "../../../components/Form";
import type { AtDesk } from "../props";
import { download } from "./download";

const SHEETS = [
  ["standings", "Standings", "Places, points by round, loners and fines."],
  ["hands", "Hands", "A row for every hand, in the form that Upcard imports."],
  ["money", "Money", "What came in and who is paid what."],
] as const;

export function Exports({ view }: AtDesk) {
  const save = (file: "all.xlsx" | `${(typeof SHEETS)[number][0]}.${"csv" | "xlsx"}`) => () =>
    download(hrefOf("events/{event_id}/exports/{file}", { params: { event_id: view.id, file } }));
  return (
    <>
      <h2>Export</h2>
      <p>
        {view.snapshot.closing
          ? "This event is closed, so the files show it as it was closed."
          : "The files hold the scores that count so far."}
      </p>
      <ActionButton class="main" onClick={save("all.xlsx")}>
        Everything in one Excel file
      </ActionButton>
      {SHEETS.map(([sheet, title, holds]) => (
        <section key={sheet} class="card stack">
          <div>
            <h3>{title}</h3>
            <p class="quiet">{holds}</p>
          </div>
          <div class="choices">
            <ActionButton onClick={save(`${sheet}.xlsx`)}>
              <span class="unseen">{title} for </span>Excel
            </ActionButton>
            <ActionButton onClick={save(`${sheet}.csv`)}>
              <span class="unseen">{title} as </span>CSV
            </ActionButton>
          </div>
        </section>
      ))}
    </>
  );
}
