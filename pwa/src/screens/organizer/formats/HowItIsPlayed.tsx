/** Changing an event's format, for as long as that part of it has not begun. */
import { useState } from "preact/hooks";
import { SavingForm } from "../door/SavingForm";
import type { AtDesk } from "../props";
import { Outline } from "./Outline";
import { asksRounds, Choice, Count, PlayFields } from "./PlayFields";
import { type Play, WAYS } from "./ways";

export function HowItIsPlayed({ session, view }: AtDesk) {
  const { event, plan, season, roster } = view.snapshot;
  const [play, setPlay] = useState<Play | undefined>(view.format.play);
  const [rounds, setRounds] = useState(event.rounds);
  const begun = plan.rounds.length > 0;
  if (!play || season?.bracket || (begun && !view.pairs) || event.closed_at) return null;
  const { kind } = event;
  const withRounds = view.pairs && asksRounds(play) && (!begun || view.has("drop_in"));
  const here = roster.entrants.filter(({ status }) => status === "playing");
  const entrants = view.pairs
    ? Math.floor(here.flatMap(({ members }) => members).length / 2)
    : here.length;
  const save = () => session.call("PATCH", "", { body: withRounds ? { play, rounds } : { play } });
  return (
    <details class="card door-fold" open={view.pairs && !view.weekly}>
      <summary>How it is played</summary>
      <SavingForm submit="Save how it is played" onSubmit={save}>
        {!view.pairs && <NightWay play={play} choose={setPlay} />}
        <PlayFields
          {...{ kind, play, begun }}
          change={(changes) => setPlay({ ...play, ...changes })}
        />
        {withRounds && (
          <Count
            label={view.weekly ? "Weeks" : "Rounds"}
            usual={rounds}
            min={1}
            max={view.weekly ? 99 : 20}
            set={setRounds}
          />
        )}
        {entrants > 1 && (
          <Outline
            session={session}
            trial={{ kind, play, entrants, rounds: withRounds ? rounds : event.rounds }}
          />
        )}
      </SavingForm>
    </details>
  );
}

export function NightWay({ play, choose }: { play: Play; choose(play: Play): void }) {
  const ways = WAYS.filter(({ kind }) => kind === "night");
  return (
    <Choice
      label="How do you play?"
      value={play.way ?? "rotation"}
      options={ways.map(
        (each) => [each.play.way ?? "rotation", each.label] as [NonNullable<Play["way"]>, string],
      )}
      choose={(way) => choose({ way })}
    />
  );
}
