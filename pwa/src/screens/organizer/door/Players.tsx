/** The door list: who is in, who is expected and who waits. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useStep } from "../../../browser/router";
import { ActionButton, Field, Form } from "../../../components/Form";
import { nameOf, plural } from "../../../scoring/words";
import { Refunds } from "../money/Refunds";
import type { AtDesk } from "../props";
import { AssignTables } from "../seating/AssignTables";
import { AddNames } from "./AddNames";
import { ClosedNotice } from "./ClosedNotice";
import "./door.css";
import { doorList } from "./list";
import { Lists } from "./Lists";
import { PlayerSheet } from "./PlayerSheet";
import { RosterPreview } from "./RosterPreview";

type Step = { preview: Schemas["RosterPreview"] } | { player: string };

export function Players(at: AtDesk) {
  const [step, setStep] = useStep<Step>();
  const [typed, setTyped] = useState("");
  const [news, setNews] = useState("");
  // A check-in shows in its own row, so only a screen reader needs to be told of it.
  const [inRow, setInRow] = useState(false);
  const list = doorList(at.view);

  function announce(players: Schemas["Player"][], shownInRow: boolean) {
    const waiting = players.filter(({ status }) => status === "waiting");
    const who = (some: typeof players) =>
      some.length > 3 ? plural(some.length, "name") : some.map(({ name }) => name).join(", ");
    const seated = players.filter(({ status }) => status !== "waiting");
    setNews(
      (seated.length ? `✓ Added ${who(seated)}. ` : "") +
        (waiting.length ? `The night is full, so ${who(waiting)} went on the waiting list.` : ""),
    );
    setInRow(shownInRow);
  }
  function added(players: Schemas["Player"][]) {
    announce(players, false);
    setTyped("");
    setStep();
  }

  if (step && "preview" in step) {
    return <RosterPreview {...at} preview={step.preview} done={added} back={() => setStep()} />;
  }
  if (step && list.all.some(({ id }) => id === step.player)) {
    return <PlayerSheet {...at} key={step.player} id={step.player} back={() => setStep()} />;
  }
  return (
    <>
      <ClosedNotice view={at.view} />
      <AddNames
        {...at}
        typed={typed}
        setTyped={setTyped}
        added={added}
        check={(preview) => setStep({ preview })}
      />
      <p role="status" class={news && !inRow ? "notice" : "unseen"}>
        {news}
      </p>
      <Refunds {...at} />
      <Summary {...at} />
      <Lists
        {...at}
        checkedIn={(players) => announce(players, true)}
        open={(player) => {
          setNews("");
          setStep({ player });
          scrollTo(0, 0);
        }}
      />
    </>
  );
}

function Summary(at: AtDesk) {
  const { session, view } = at;
  const { playing, expected, waiting, unseated, seated, door } = doorList(view);
  const desk = `/desk/e/${view.id}`;
  const held = expected.filter((id) => door.reserved.includes(id)).length;
  const roomForAll = playing.length + held + waiting.length;
  const setCap = (cap: number) => session.call("PATCH", "", { body: { cap } });
  return (
    <section class="card stack">
      <div class="row">
        <h2>{plural(playing.length, "player")}</h2>
        <p class={door.seats_left ? "quiet" : "warn"}>
          {door.seats_left
            ? `${door.seats_left} of ${door.cap} seats left`
            : `Full: the cap is ${door.cap}`}
          {held > 0 && `, ${held} held`}
        </p>
      </div>
      {waiting.length > 0 && (
        <ActionButton onClick={() => setCap(Math.max(roomForAll, door.cap + 1))}>
          Raise the cap to {Math.max(roomForAll, door.cap + 1)} for the {waiting.length} waiting
        </ActionButton>
      )}
      {unseated.length > 0 && (
        <a class="button main" href={`${desk}/seating/again`}>
          Find{" "}
          {unseated.length > 1
            ? `${unseated.length} late arrivals`
            : nameOf(view.names, unseated[0])}{" "}
          a seat
        </a>
      )}
      {!seated && expected.length > 0 && (
        <p class="quiet">Only those who are checked in get a seat.</p>
      )}
      {playing.length + expected.length > 2 && <AssignTables {...at} />}
      <div class="choices">
        <a class="button" href={`${desk}/qr`}>
          Show the QR
        </a>
        <a class="button" href={`${desk}/details`}>
          Sign-ups
        </a>
      </div>
      <details>
        <summary>Change the cap</summary>
        <Form key={door.cap} submit="Set the cap" onSubmit={({ cap }) => setCap(Number(cap))}>
          <Field
            label="Seats"
            name="cap"
            type="number"
            min={3}
            max={400}
            defaultValue={String(door.cap)}
            required
          />
        </Form>
      </details>
    </section>
  );
}
