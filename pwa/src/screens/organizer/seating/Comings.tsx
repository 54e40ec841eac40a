/** Changes to who is playing: late arrivals, leavers and replacements. */
import { useEffect } from "preact/hooks";
import { go } from "../../../browser/router";
import type { EventView } from "../../../event/view";
import { nameOf, withFullStop } from "../../../scoring/words";
import { Answers, Asking, NewName, People } from "./Asking";
import {
  type AtSeating,
  gamesOf,
  isBanned,
  namesOf,
  seatingAt,
  unseated,
  withStatus,
} from "./places";
import { Preview } from "./Preview";

const STATUS_WORDS: Record<string, string> = {
  playing: "no seat yet",
  left: "left earlier",
  expected: "signed up",
  waiting: "waiting list",
};

const statusOf = (view: EventView, player: string) =>
  view.snapshot.roster.entrants.find(({ id }) => id === player)?.status ?? "";

function Newcomers(at: AtSeating & { then: string }) {
  const { view, then } = at;
  const among = [...unseated(view), ...withStatus(view, "left", "expected", "waiting")].filter(
    (id) => !isBanned(view, id),
  );
  return (
    <>
      <People {...{ view, among, then }} hint={(id) => STATUS_WORDS[statusOf(view, id)]} />
      <NewName {...at} />
    </>
  );
}

export function Join(at: AtSeating) {
  const { view } = at;
  const [player] = at.path;
  // A latecomer starts where everyone does.
  useEffect(() => {
    if (!player) go(`/desk/e/${view.id}/players`, { replace: true });
  }, [player]);
  if (!player) return null;
  const name = nameOf(view.names, player);
  const title = statusOf(view, player) === "left" ? `${name} is back` : `Seat ${name}`;
  return <Preview {...at} title={title} change={{ join: [player] }} />;
}

export function Leave(at: AtSeating) {
  const { view } = at;
  const [players, round] = at.path;
  const leave = players?.split("+") ?? [];
  const staying = withStatus(view, "playing").filter((id) => !leave.includes(id));
  if (!leave.length || round === "and") {
    const answers = staying
      .map((id) => ({
        label: nameOf(view.names, id),
        href: seatingAt(view, "leave", [...leave, id].join("+")),
      }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return (
      <Asking view={view} question={leave.length ? "Who else is leaving?" : "Who is leaving?"}>
        <Answers answers={answers} />
      </Asking>
    );
  }
  const title = `${namesOf(view, leave)} ${leave.length > 1 ? "leave" : "leaves"}`;
  return (
    <Preview {...at} title={title} change={{ leave, first_round: Number(round) || undefined }}>
      <a class="button plain" href={seatingAt(view, "leave", players!, "and")}>
        Someone else is leaving too
      </a>
    </Preview>
  );
}

export function Replace(at: AtSeating) {
  const { view, seating } = at;
  const [leaving, joining] = at.path;
  const then = seatingAt(view, "replace", ...at.path);
  if (!leaving) {
    return (
      <Asking view={view} question="Who is leaving?">
        <People view={view} among={withStatus(view, "playing")} then={then} />
      </Asking>
    );
  }
  const name = nameOf(view.names, leaving);
  if (joining) {
    const title = `${nameOf(view.names, joining)} replaces ${name}`;
    return <Preview {...at} title={title} change={{ replace: { leaving, joining } }} />;
  }
  const next = gamesOf(view, leaving).find(
    ({ key, round }) => round >= seating.first_round - 1 && !seating.begun.includes(key),
  );
  const resting = view.snapshot.plan.rounds[(next?.round ?? 0) - 1]?.byes ?? [];
  return (
    <Asking view={view} question={`Who takes ${name}'s place?`}>
      {next ? (
        <>
          <People
            view={view}
            among={resting.filter((id) => !isBanned(view, id))}
            then={then}
            hint={() => `bye in round ${next.round}`}
          />
          <Newcomers {...at} then={then} />
        </>
      ) : (
        <>
          <p>
            {name} has no game left to hand over. Anyone may finish a game under way on the same
            card, and its points go to {withFullStop(name)}
          </p>
          <a class="button main" href={seatingAt(view, "leave", leaving)}>
            {name} leaves
          </a>
        </>
      )}
    </Asking>
  );
}
