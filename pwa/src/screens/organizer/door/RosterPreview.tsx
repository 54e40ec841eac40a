import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { plural } from "../../../scoring/words";
import { isMarked, type Name, NameRow } from "../lists/NameRow";
import { type Listed, readList, swapped } from "../lists/names";
import { Chooser, Notes } from "../lists/Parts";
import type { AtDesk } from "../props";
import { doorList } from "./list";

interface Props extends AtDesk {
  listed: Listed;
  done(players: Schemas["Player"][]): void;
  back(): void;
}

export function RosterPreview({ session, view, listed, done, back }: Props) {
  const [read, setRead] = useState(listed.preview);
  const [players, setPlayers] = useState<Name[]>(read.players);
  const [unswapped, setUnswapped] = useState<Name[]>();
  const [action, changing] = [useAction(), useAction()];
  const { door, playing, expected } = doorList(view);
  const chosen = players.filter(isMarked);
  const beside = new Set(read.players.flatMap(({ notes }) => notes));
  function show(next: Name[], before?: Name[]) {
    setPlayers(next);
    setUnswapped(before);
  }
  /** A changed name may be a regular's, or a repeat, so the club is asked again. */
  async function matched(changed: Name[]) {
    const names = changed.map(({ typed }) => typed);
    const again = await session.call("POST", "roster/preview", { body: { names } });
    return again.players.map((each, at) => {
      const { written, away, chosen: mark } = changed[at]!;
      return { ...each, written, away, chosen: mark };
    });
  }
  const replace = async (old: Name, names: string[]) =>
    show(
      await matched(
        players.flatMap((each) =>
          each === old ? names.map((typed) => ({ ...old, typed })) : each,
        ),
      ),
    );
  const swapAll = () =>
    changing.run(async () =>
      show(
        await matched(players.map((each) => ({ ...each, typed: swapped(each.typed) }))),
        players,
      ),
    );
  const readAs = (reading: string) =>
    changing.run(async () => {
      const { preview } = await readList(session, listed.source, reading);
      setRead(preview);
      show(preview.players);
    });
  const needing = chosen.filter(({ has_seat }) => !has_seat).length;
  const over = needing - door.seats_left;
  const taken = playing.length + expected.filter((id) => door.reserved.includes(id)).length;
  const anyKnown = players.some(({ kind }) => kind === "regular");
  const add = (lift_cap: boolean) =>
    action.run(async () => {
      const names = chosen.map(({ typed }) => typed);
      done(await session.call("POST", "players", { body: { names, lift_cap } }));
    });
  return (
    <>
      <h2>Check the list</h2>
      <p>
        {plural(players.length, "name")} found, and nothing is saved yet. Change any that is wrong
        and unmark anyone who should not be added, then add the rest at the end of the list.
      </p>
      <Notes title="How it was read" notes={read.notes.filter((note) => !beside.has(note))} />
      {read.readings.length > 1 && (
        <Chooser
          label="Read the names from"
          value={read.reading}
          options={read.readings.map(({ key, label }) => [key, label])}
          choose={readAs}
        />
      )}
      <Problem>{changing.error}</Problem>
      <ul class="card list door-list listed" key={read.reading}>
        {players.map((each, at) => (
          <NameRow
            key={at}
            each={each}
            anyKnown={anyKnown}
            mark={(mark) => show(players.map((e) => (e === each ? { ...e, chosen: mark } : e)))}
            replace={(names) => replace(each, names)}
          />
        ))}
      </ul>
      {players.length > 1 && (
        <button class="plain" onClick={() => (unswapped ? show(unswapped) : swapAll())}>
          {unswapped ? "Undo the swap" : "Swap first and last in every name"}
        </button>
      )}
      <Problem>{action.error}</Problem>
      {over > 0 && (
        <>
          <p class="notice">
            That is {over} more than the maximum of {door.cap} has room for.
          </p>
          <button class="main" aria-disabled={action.busy} onClick={() => add(true)}>
            Raise the maximum to {taken + needing} and add {chosen.length > 1 ? "them all" : "them"}
          </button>
        </>
      )}
      {chosen.length > 0 && (
        <button
          class={over > 0 ? "" : "main"}
          aria-disabled={action.busy}
          onClick={() => add(false)}
        >
          {over > 0
            ? `Keep the maximum: ${over < chosen.length ? `the last ${over}` : "they"} will wait`
            : `Add ${plural(chosen.length, "name")}`}
        </button>
      )}
      <button class="plain" onClick={back}>
        Go back
      </button>
    </>
  );
}
