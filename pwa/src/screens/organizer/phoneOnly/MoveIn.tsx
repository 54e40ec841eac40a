/** Moving nights that were run with no server into the club, from this phone or from a file. */
import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { note } from "../../../browser/preferences";
import { useLoad } from "../../../browser/requests";
import { useStep } from "../../../browser/router";
import { ActionButton, Form } from "../../../components/Form";
import { fileOf } from "../../../desk/nightFile";
import { phoneNights } from "../../../desk/phoneOnly";
import { wallClock } from "../../../event/dates";
import { isolated, listed, plural, withFullStop } from "../../../scoring/words";
import { sessionFor } from "../../../sync/session";
import { NeedsEngine } from "../offline/Readiness";
import { ChooseFile } from "./ChooseFile";
import { OFFERED } from "./offer";

interface Checked {
  file: File;
  preview: Schemas["NightFilePreview"];
  /** Its id on this phone, unless it came from a file. */
  from?: string;
}

export function MoveIn() {
  const [checked, setChecked] = useStep<Checked>();
  const [moved, setMoved] = useState<{ id: string; name: string }>();
  const nights = useLoad(phoneNights, [moved]).data;
  useEffect(() => nights && note(OFFERED, nights.map(({ id }) => id).join()), [nights]);

  async function check(file: File, from?: string) {
    const preview = await call("POST", "night-files/preview", { form: { file } });
    setChecked({ file, preview, from });
    scrollTo(0, 0);
  }
  async function move({ file, preview, from }: Checked, apart: string[]) {
    const { id } = await call("POST", "night-files", { form: { file, apart: apart.join(" ") } });
    if (from) await sessionFor(from).remember({ inClub: id });
    setMoved({ id, name: preview.name });
    setChecked();
    scrollTo(0, 0);
  }
  if (checked)
    return (
      <Preview {...checked} move={(apart) => move(checked, apart)} cancel={() => setChecked()} />
    );
  if (!nights) return <p role="status">Loading…</p>;
  return (
    <>
      {moved && (
        <section class="notice stack" role="status">
          <p>✓ {isolated(moved.name)} is in your club.</p>
          <a class="button main" href={`/desk/e/${moved.id}`}>
            Open it
          </a>
        </section>
      )}
      <h2>Move a night into the club</h2>
      <p>A night that was run with no server comes in whole, as the room saw it.</p>
      {nights.length > 0 && (
        <NeedsEngine>
          {nights.map(({ id, name, starts, inClub }) => (
            <ActionButton
              key={id}
              class="option"
              onClick={async () => check(await fileOf(sessionFor(id)), id)}
            >
              <b>{name}</b>{" "}
              <small>
                {wallClock(starts)} · {inClub ? "✓ Moved" : "Only on this phone"}
              </small>
            </ActionButton>
          ))}
        </NeedsEngine>
      )}
      <ChooseFile take={check} />
      <a class="button plain" href="/desk">
        Go to the desk
      </a>
    </>
  );
}

function Preview({
  preview,
  move,
  cancel,
}: Checked & { move(apart: string[]): Promise<void>; cancel(): void }) {
  const { name, starts, players, closed, moved, namesakes } = preview;
  const submit = (same: Record<string, string>) =>
    move(namesakes.map(({ id }) => id).filter((id) => !same[`same ${id}`]));
  return (
    <>
      <h2>
        {name}{" "}
        <small class="quiet">
          {[wallClock(starts), plural(players, "player"), closed ? "Final" : "Not closed"]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </h2>
      <Form submit="Move it into the club" onSubmit={submit}>
        {moved && <p class="notice">The club has this night. Only what was done since is added.</p>}
        {namesakes.length > 0 && (
          <>
            <h3>Already in the club</h3>
            <p class="quiet">Uncheck anyone who is another person with the same name.</p>
            <ul class="card list">
              {namesakes.map((each) => (
                <li key={each.id}>
                  <label class="check">
                    <input type="checkbox" name={`same ${each.id}`} defaultChecked />
                    <span>{isolated(each.name)}</span>
                  </label>
                </li>
              ))}
            </ul>
          </>
        )}
        {preview.new.length > 0 && (
          <details>
            <summary>{plural(preview.new.length, "name")} new to the club</summary>
            <p>{withFullStop(listed(preview.new.map(isolated)))}</p>
          </details>
        )}
      </Form>
      <button class="plain" onClick={cancel}>
        Cancel
      </button>
    </>
  );
}
