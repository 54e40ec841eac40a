/** What importing a score sheet would do, with its doubts to settle first. */
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { go } from "../../../browser/router";
import { ActionButton } from "../../../components/Form";
import { day } from "../../../event/dates";
import { placeOf } from "../../../event/ranking";
import { listed, plural } from "../../../scoring/words";
import { Notes } from "../lists/Parts";
import { Questions } from "./Questions";

const MOST_NAMES = 12;

export interface Checked {
  upload: { name: string; date: string; rules: string; sheet: Blob; rules_file?: Blob };
  preview: Schemas["SheetPreview"];
}

export function SheetPreview({ upload, preview: first, back }: Checked & { back(): void }) {
  const [preview, setPreview] = useState(first);
  /** The answers that the preview shows. A request waits for the one before it, and builds on it. */
  const settled = useRef(Promise.resolve<Record<string, string>>({}));
  function answer(key: string, value: string) {
    const before = settled.current;
    const after = before.then(async (earlier) => {
      const given = { ...earlier, [key]: value };
      const answers = JSON.stringify(given);
      setPreview(await call("POST", "imports/preview", { form: { ...upload, answers } }));
      return given;
    });
    settled.current = after.catch(() => before);
    return after;
  }
  const { lines, notes, questions, games, rounds, rules, imported_as: earlier } = preview;
  const asked = new Set(questions.map(({ note }) => note));
  const strangers = lines.filter((line) => line.new).map(({ name }) => name);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  async function save() {
    const answers = JSON.stringify(await settled.current);
    const { id } = await call("POST", "imports", { form: { ...upload, answers } });
    go(`/desk/e/${id}/standings`, { replace: true });
  }
  return (
    <>
      <h2 tabIndex={-1} ref={heading}>
        {upload.name}, {day(upload.date)}
      </h2>
      <p>
        {games
          ? `${plural(lines.length, "player")}, ${plural(games, "game")} and ${plural(rounds, "round")}.`
          : `${plural(lines.length, "player")} with their points. The sheet does not say who played whom.`}{" "}
        Rules: {rules}.{" "}
        {strangers.length
          ? `${plural(strangers.length, "name")} will be new to the club${
              strangers.length > MOST_NAMES ? "" : `: ${listed(strangers)}`
            }.`
          : "The club knows every name."}
      </p>
      {earlier ? (
        <>
          <p class="notice">
            This sheet is already in the club as {earlier.name}. To import it afresh, go back and
            remove that night first.
          </p>
          <a class="button main" href={`/desk/e/${earlier.id}/standings`}>
            Open that night
          </a>
        </>
      ) : (
        <>
          <Questions questions={questions} answer={answer} />
          <Notes title="Check these first" notes={notes.filter((note) => !asked.has(note))} />
          <p class="quiet">Nothing is saved yet.</p>
          <ActionButton class="main" onClick={save}>
            Import this night
          </ActionButton>
        </>
      )}
      <button class="plain" onClick={back}>
        Go back
      </button>
      <div class="card">
        <table data-testid="preview">
          <thead>
            <tr>
              <th>Place</th>
              <th>Player</th>
              <th class="number">Points</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ rank, shared, name, points, new: isNew }) => (
              <tr key={name}>
                <td>{placeOf({ rank, shared })}</td>
                <th scope="row">
                  {name} {isNew && <small>New to the club</small>}
                </th>
                <td class="number">
                  <b>{points}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
