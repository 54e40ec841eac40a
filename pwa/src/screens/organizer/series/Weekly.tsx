/** A series' day and time, its lasting page, and the dates to skip. */
import { Flag, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Empty, Waiting } from "../../../components/Feedback";
import { ActionButton, Field, Labelled } from "../../../components/Form";
import { wallClock } from "../../../event/dates";
import { Copyable } from "../door/Copyable";
import { SavingForm } from "../door/SavingForm";
import { Menu } from "../Menu";
import { Toggle } from "../money/Toggle";
import type { AtDesk } from "../props";
import { everyWeek, WEEKDAYS } from "./words";

const DATES_AT_FIRST = 6;

export function Weekly(at: AtDesk) {
  return at.view.snapshot.series ? <Series {...at} /> : <MakeWeekly {...at} />;
}

export function MakeWeekly({ session, why }: AtDesk & { why?: string }) {
  return (
    <Empty title="Play every week?">
      {why && <p>{why}</p>}
      <p>
        This night's code, poster and link will then last. Each week's list is made for you, and
        phones join only once. Earlier nights with the same name and weekday become part of it.
      </p>
      <ActionButton class="main" onClick={() => session.call("PUT", "series", { body: {} })}>
        Make it weekly
      </ActionButton>
    </Empty>
  );
}

function Series(at: AtDesk) {
  const { session, view } = at;
  const loaded = useLoad(() => session.call("GET", "series"), [view.snapshot.tag]);
  const base = `/desk/e/${view.id}`;
  const start = (body = {}) => session.call("PUT", "series", { body }).then(loaded.retry);
  return (
    <Waiting on={loaded}>
      {(series) =>
        series.ended ? (
          <Empty title="This weekly night has ended">
            <p>Its nights and its race stay on record.</p>
            <ActionButton class="main" onClick={() => start()}>
              Start it again
            </ActionButton>
          </Empty>
        ) : (
          <>
            <h2>{everyWeek(view.snapshot.series!.starts)}</h2>
            <Dates {...at} series={series} changed={loaded.retry} />
            <Menu
              items={[
                { label: "Season race", Icon: Flag, href: `${base}/race` },
                {
                  label: "Poster",
                  hint: "It lasts all year",
                  Icon: Printer,
                  href: `${base}/print/poster`,
                },
              ]}
            />
            <section class="card stack">
              <h2>One link for every week</h2>
              <p>It shows the coming night, and offers a calendar that follows your changes.</p>
              <Copyable what="link" text={series.page} />
            </section>
            <details class="card door-fold">
              <summary>Change the day or time</summary>
              <SavingForm
                submit="Save"
                onSubmit={({ weekday, time }) => start({ weekday: Number(weekday), time })}
              >
                <Labelled label="Day">
                  {(attributes) => (
                    <select {...attributes} name="weekday">
                      {WEEKDAYS.map((name, day) => (
                        <option key={name} value={day} selected={day === series.weekday}>
                          {name}
                        </option>
                      ))}
                    </select>
                  )}
                </Labelled>
                <Field label="Time" name="time" type="time" defaultValue={series.time} required />
              </SavingForm>
            </details>
            <ActionButton
              class="plain"
              onClick={() => session.call("DELETE", "series").then(loaded.retry)}
            >
              Stop playing weekly
            </ActionButton>
          </>
        )
      }
    </Waiting>
  );
}

function Dates({
  session,
  series,
  changed,
}: AtDesk & { series: Schemas["Series"]; changed(): void }) {
  const [shown, setShown] = useState(DATES_AT_FIRST);
  const skip = (date: string) => (skipped: boolean) =>
    session.call("PUT", "series/skips", { body: { date, skipped } }).then(changed);
  return (
    <ul class="card list" data-testid="dates">
      {series.dates.slice(0, shown).map(({ date, skipped, begun }) => (
        <li key={date} class="row">
          {skipped ? <s>{wallClock(date)}</s> : <b>{wallClock(date)}</b>}
          {begun ? (
            <span class="quiet">People have come</span>
          ) : (
            <Toggle on={skipped} set={skip(date)} label={`Skip ${wallClock(date)}`}>
              Skip
            </Toggle>
          )}
        </li>
      ))}
      {shown < series.dates.length && (
        <li class="stack">
          <button class="plain" onClick={() => setShown(series.dates.length)}>
            Show the whole year
          </button>
        </li>
      )}
    </ul>
  );
}
