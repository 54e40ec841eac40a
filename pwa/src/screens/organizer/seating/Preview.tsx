/** Who a change would move, and the button that publishes exactly that. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../../api/network";
import type { Schemas } from "../../../api/types";
import { useAction, useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Problem, Waiting } from "../../../components/Feedback";
import { Labelled } from "../../../components/Form";
import { tablesIn } from "../../../event/movement";
import { roundName } from "../../../event/rounds";
import { parseKey } from "../../../scoring/game";
import { nameOf, plural, withFullStop } from "../../../scoring/words";
import { standingOf } from "../games/rulings";
import { PaidToggle } from "../money/PaidToggle";
import { offTheCards } from "../tally/words";
import { Asking } from "./Asking";
import { LeaversScores } from "./LeaversScores";
import { FirstSeats, Moves } from "./Moves";
import { type AtSeating, gamesOf, namesOf, seatingAt, type SeatingChange } from "./places";

type Seen = Schemas["SeatingPreview"];

interface Saved {
  event: string;
  title: string;
  moves: Seen["moves"];
  joining: string[];
}

/** The last change published from this screen, for passing on to those with no phone. */
export const published = signal<Saved | undefined>(undefined);

interface Props extends AtSeating {
  title: string;
  change: SeatingChange;
  /** The change itself says which round it starts in. */
  ownRound?: boolean;
  children?: ComponentChildren;
}

export function Preview(at: Props) {
  const { session, view, seating, title, ownRound } = at;
  const [chosen, choose] = useState(at.change.first_round);
  const [keeps, keep] = useState(false);
  const change = { ...at.change, first_round: chosen, keep_byes: keeps };
  // A refused preview leaves the screen at once, so that it cannot be published a second time.
  const [refusals, setRefusals] = useState(0);
  const asked = JSON.stringify([change, refusals]);
  const loaded = useLoad(async () => {
    // Scores still on this phone are games begun too.
    await session.sync();
    return { asked, seen: await session.call("POST", "seating/preview", { body: change }) };
  }, [asked]);
  const seen = loaded.data?.asked === asked && !loaded.error ? loaded.data.seen : undefined;
  const first = chosen ?? seen?.first_round ?? seating.first_round;
  const isSeated = view.games.length > 0;
  const action = useAction();
  const joining = [...(change.join ?? []), ...(change.replace ? [change.replace.joining] : [])];

  async function publish({ token, first_round, moves }: Seen) {
    try {
      await session.call("POST", "seating", { body: { ...change, first_round, token } });
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale_preview") setRefusals(refusals + 1);
      throw error;
    }
    published.value = { event: view.id, title, moves, joining };
    go(seatingAt(view), { replace: true });
  }

  const save = (shown: Seen) => (
    <button
      class="main"
      aria-disabled={action.busy}
      onClick={() => action.run(() => publish(shown))}
    >
      {isSeated ? "Save seating" : "Save"}
    </button>
  );

  return (
    <Asking view={view} question={title} dock={seen && save(seen)}>
      {joining.map((id) => (
        <PaidToggle key={id} {...at} entrant={id} />
      ))}
      {isSeated && !ownRound && <FirstRound {...at} first={first} choose={choose} />}
      <Leavers {...at} first={first} choose={choose} />
      <Problem>{action.error}</Problem>
      <Waiting on={{ ...loaded, data: seen }}>
        {(shown) => (
          <>
            <LeaversScores {...at} seen={shown} keeps={keeps} keep={keep} />
            {isSeated ? (
              <Consequences {...at} seen={shown} />
            ) : (
              <p>This applies when you assign tables.</p>
            )}
          </>
        )}
      </Waiting>
      {at.children}
    </Asking>
  );
}

type Choosing = Props & { first: number; choose(round: number): void };

function FirstRound({ view, seating, first, choose }: Choosing) {
  const { rounds } = view.snapshot.plan;
  const begun = seating.begun.map((key) => parseKey(key).round);
  const options = rounds.flatMap(({ number, fixtures }) => {
    const count = begun.filter((round) => round === number).length;
    const words = count
      ? `: ${count} of ${plural(tablesIn(view, number).length || fixtures.length, "table")} begun`
      : "";
    const open =
      count < (tablesIn(view, number).length || fixtures.length) ||
      number >= Math.min(first, seating.first_round - 1);
    return open ? [{ number, label: `${roundName(view, number)}${words}` }] : [];
  });
  if (Math.max(first, seating.first_round) > rounds.length)
    options.push({ number: rounds.length + 1, label: "None: the last round has begun" });
  return (
    <Labelled
      label="First round to change"
      hint="A table on paper or with no signal may be further on than shows here."
    >
      {(attributes) => (
        <select
          {...attributes}
          value={first}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {options.map(({ number, label }) => (
            <option key={number} value={number}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** What becomes of the game that a leaver is in now, which the change does not touch. */
function Leavers(at: Choosing) {
  const { view, seating, change, first, choose } = at;
  const { leave = [], replace } = change;
  const stand = replace ? nameOf(view.names, replace.joining) : "Anyone";
  const notes = [...leave, ...(replace ? [replace.leaving] : [])].flatMap((leaver) => {
    const name = nameOf(view.names, leaver);
    return gamesOf(view, leaver)
      .filter(({ key, round }) => round < first || seating.begun.includes(key))
      .slice(-1)
      .filter(({ key }) => !standingOf(at, key).over)
      .map(({ key, round, table }) => {
        const game = `${name}'s game in round ${round}, at table ${table},`;
        const finish = `${stand} can finish it on the same card, and its points go to ${withFullStop(name)}`;
        return seating.begun.includes(key) ? (
          <p key={leaver} class="notice">
            {game} is under way and stays as it is. {finish}
          </p>
        ) : (
          <div key={leaver} class="notice stack">
            <p>
              {game} has no score yet. If it has begun, leave it: {finish}
            </p>
            <button onClick={() => choose(round)}>
              It has not begun: change round {round} too
            </button>
          </div>
        );
      });
  });
  return <>{notes}</>;
}

function Consequences({ view, change, seen }: Props & { seen: Seen }) {
  const cut = view.snapshot.plan.rounds.length - seen.rounds.length;
  const moves = seen.moves.filter(({ round }) => round <= seen.rounds.length);
  const repeats = seen.repeat_partners;
  const byResults = !!view.snapshot.movement;
  return (
    <div class="stack" data-testid="preview">
      {change.join && seen.over_cap > 0 && (
        <p class="notice">
          This takes the night {plural(seen.over_cap, "player")} over its maximum.
        </p>
      )}
      {!!seen.off_cards?.length && (
        <p class="notice" data-testid="off-cards">
          {offTheCards(seen.off_cards)}
          {change.join && " Taking over the card of someone who is leaving keeps them right."}
        </p>
      )}
      <FirstSeats view={view} moves={moves} people={change.join ?? []} />
      {cut > 0 && <p>{plural(cut, "round")} will not be played.</p>}
      {!moves.length && !byResults && <p>Nobody moves.</p>}
      <Moves view={view} moves={moves} />
      {byResults ? (
        <InTurn view={view} seen={seen} />
      ) : (
        <p class={repeats ? "warn" : "good"}>
          {repeats
            ? `! ${plural(repeats, "partnership")} ${repeats > 1 ? "repeat" : "repeats"} tonight.`
            : "✓ Nobody has the same partner twice."}
        </p>
      )}
    </div>
  );
}

/** Where seats follow from results, a change says only who plays in each round. */
function InTurn({ view, seen }: Pick<Props, "view"> & { seen: Seen }) {
  return (
    <>
      <ul class="card list">
        {seen.rounds.slice(seen.first_round - 1).map(({ number, fixtures, byes = [] }) => (
          <li key={number}>
            <b>{roundName(view, number)}:</b> {plural(fixtures.length, "table")}.{" "}
            {byes.length ? `Sitting out: ${withFullStop(namesOf(view, byes))}` : "Nobody sits out."}
          </li>
        ))}
      </ul>
      <p>
        Whoever comes in takes a seat that another leaves. To see which, open <b>Who sits where</b>.
      </p>
    </>
  );
}
