/** Changes to who is playing: late arrivals, leavers and replacements. */
import type { Night } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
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

const statusOf = (night: Night, player: string) =>
  night.snapshot.roster.entrants.find(({ id }) => id === player)?.status ?? "";

function Newcomers(at: AtSeating & { then: string }) {
  const { night, then } = at;
  const among = [...unseated(night), ...withStatus(night, "left", "expected", "waiting")].filter(
    (id) => !isBanned(night, id),
  );
  return (
    <>
      <People {...{ night, among, then }} hint={(id) => STATUS_WORDS[statusOf(night, id)]} />
      <NewName {...at} />
    </>
  );
}

export function Join(at: AtSeating) {
  const { night } = at;
  const [player] = at.path;
  if (player) {
    const name = nameOf(night.names, player);
    const title = statusOf(night, player) === "left" ? `${name} is back` : `Seat ${name}`;
    return <Preview {...at} title={title} change={{ join: [player] }} />;
  }
  return (
    <Asking night={night} question="Who has come?">
      <Newcomers {...at} then={seatingAt(night, "join")} />
    </Asking>
  );
}

export function Leave(at: AtSeating) {
  const { night } = at;
  const [players, round] = at.path;
  const leave = players?.split("+") ?? [];
  const staying = withStatus(night, "playing").filter((id) => !leave.includes(id));
  if (!leave.length || round === "and") {
    const answers = staying
      .map((id) => ({
        label: nameOf(night.names, id),
        href: seatingAt(night, "leave", [...leave, id].join("+")),
      }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return (
      <Asking night={night} question={leave.length ? "Who else is leaving?" : "Who is leaving?"}>
        <Answers answers={answers} />
      </Asking>
    );
  }
  const title = `${namesOf(night, leave)} ${leave.length > 1 ? "leave" : "leaves"}`;
  return (
    <Preview {...at} title={title} change={{ leave, first_round: Number(round) || undefined }}>
      <a class="button plain" href={seatingAt(night, "leave", players!, "and")}>
        Someone else is leaving too
      </a>
    </Preview>
  );
}

export function Replace(at: AtSeating) {
  const { night, seating } = at;
  const [leaving, joining] = at.path;
  const then = seatingAt(night, "replace", ...at.path);
  if (!leaving) {
    return (
      <Asking night={night} question="Who is leaving?">
        <People night={night} among={withStatus(night, "playing")} then={then} />
      </Asking>
    );
  }
  const name = nameOf(night.names, leaving);
  if (joining) {
    const title = `${nameOf(night.names, joining)} replaces ${name}`;
    return <Preview {...at} title={title} change={{ replace: { leaving, joining } }} />;
  }
  const next = gamesOf(night, leaving).find(
    ({ key, round }) => round >= seating.first_round - 1 && !seating.begun.includes(key),
  );
  const resting = night.snapshot.plan.rounds[(next?.round ?? 0) - 1]?.byes ?? [];
  return (
    <Asking night={night} question={`Who takes ${name}'s place?`}>
      {next ? (
        <>
          <People
            night={night}
            among={resting.filter((id) => !isBanned(night, id))}
            then={then}
            hint={() => `bye in round ${next.round}`}
          />
          <Newcomers {...at} then={then} />
        </>
      ) : (
        <>
          <p>
            {name} has no game left to hand over. Anyone may finish a game under way on the same
            card, and its points go to {name}.
          </p>
          <a class="button main" href={seatingAt(night, "leave", leaving)}>
            {name} leaves
          </a>
        </>
      )}
    </Asking>
  );
}
