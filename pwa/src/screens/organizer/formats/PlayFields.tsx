/** The questions that one way of playing needs, and no others. The engine says what can work. */
import { Field, Labelled } from "../../../components/Form";
import type { Kind, Play } from "./ways";

interface Props {
  kind: Kind;
  play: Play;
  change(changes: Play): void;
  /** The first stage has begun, so only the bracket can still change. */
  begun?: boolean;
}

export const matchWords = (bestOf: number) => (bestOf > 1 ? `the best of ${bestOf}` : "one game");

export function Choice<T extends string | number>(props: {
  label: string;
  value: T;
  options: [T, string][];
  choose(value: T): void;
}) {
  const { label, value, options, choose } = props;
  return (
    <Labelled label={label}>
      {(attributes) => (
        <select
          {...attributes}
          value={value}
          onChange={(event) => choose(options[event.currentTarget.selectedIndex]![0])}
        >
          {options.map(([each, words]) => (
            <option key={each} value={each}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Count(props: {
  label: string;
  hint?: string;
  usual?: number;
  min: number;
  max: number;
  set(count: number): void;
}) {
  const { usual, set, ...field } = props;
  return (
    <Field
      {...field}
      type="number"
      defaultValue={`${usual}`}
      onInput={({ currentTarget: box }) => box.validity.valid && set(box.valueAsNumber)}
      required
    />
  );
}

function Check(props: { on?: boolean; set(on: boolean): void; children: string }) {
  return (
    <label class="check">
      <input type="checkbox" checked={!!props.on} onChange={() => props.set(!props.on)} />{" "}
      {props.children}
    </label>
  );
}

export function PlayFields(props: Props) {
  const { kind, play, change, begun } = props;
  if (kind === "night") {
    return play.way === "winners_move" ? (
      <>
        <Check on={play.losers_move} set={(losers_move) => change({ losers_move })}>
          Losers go down a table, too
        </Check>
        <Check on={play.partners_stay} set={(partners_stay) => change({ partners_stay })}>
          Partners stay together
        </Check>
      </>
    ) : null;
  }
  return (
    <>
      {!begun && (kind === "season" ? <Weeks {...props} /> : <Rounds {...props} />)}
      <BracketFields {...props} />
    </>
  );
}

function Weeks({ play, change }: Props) {
  return (
    <>
      <Choice
        label="Who plays whom"
        value={play.way ?? "round_robin"}
        options={[
          ["round_robin", "A schedule for the season"],
          ["drop_in", "Drop-in: whoever comes"],
        ]}
        choose={(way) => change({ way, pools: 1 })}
      />
      <Count
        label="Games a week"
        usual={play.games}
        min={1}
        max={6}
        set={(games) => change({ games })}
      />
      {play.way !== "drop_in" && (
        <Count
          label="Divisions"
          usual={play.pools ?? 1}
          min={1}
          max={16}
          set={(pools) => change({ pools })}
        />
      )}
    </>
  );
}

const NO_BRACKET = { bracket: "none", qualify: 0, third_place: false } as const;

function Rounds({ play, change }: Props) {
  const shapes: Record<string, Play> = {
    rounds: { way: "round_robin", ...NO_BRACKET },
    both: { way: "round_robin", bracket: "single", qualify: 4 },
    bracket: {
      way: "bracket",
      bracket: "double",
      qualify: 0,
      pools: 1,
      whole: false,
      third_place: false,
    },
  };
  const bracketOnly = play.way === "bracket";
  return (
    <>
      <Choice
        label="The day"
        value={bracketOnly ? "bracket" : play.bracket === "none" ? "rounds" : "both"}
        options={[
          ["both", "Rounds, then a bracket"],
          ["rounds", "Rounds only"],
          ["bracket", "A bracket only"],
        ]}
        choose={(shape) => change(shapes[shape]!)}
      />
      {!bracketOnly && (
        <>
          <Count
            label="Pools"
            usual={play.pools ?? 1}
            min={1}
            max={16}
            set={(pools) => change({ pools })}
          />
          <Check on={play.whole} set={(whole) => change({ whole })}>
            Each team plays every other in its pool
          </Check>
        </>
      )}
      {(bracketOnly || play.pools! > 1) && (
        <Check on={play.by_lot === false} set={(byHand) => change({ by_lot: !byHand })}>
          I will seed the teams, not draw lots
        </Check>
      )}
    </>
  );
}

const LENGTHS = [1, 3, 5].map((games): [number, string] => [
  games,
  matchWords(games).replace(/^./, (first) => first.toUpperCase()),
]);

function BracketFields({ kind, play, change, begun }: Props) {
  const none = play.bracket === "none";
  if (none && !begun) return null;
  const fields = (
    <div class="stack">
      <Choice
        label="Elimination"
        value={play.bracket ?? "single"}
        options={[
          ["single", "Single: one loss and out"],
          ["double", "Double: two losses and out"],
          ...(begun && kind !== "season" ? [["none", "No bracket"] as ["none", string]] : []),
        ]}
        choose={(bracket) =>
          change(bracket === "none" ? NO_BRACKET : { bracket, third_place: false })
        }
      />
      {!none && (
        <>
          <Choice
            label="Each match"
            value={play.best_of ?? 1}
            options={LENGTHS}
            choose={(best_of) => change({ best_of })}
          />
          <Choice
            label="The final"
            value={play.final_best_of ?? 0}
            options={[[0, "The same"], ...LENGTHS]}
            choose={(final_best_of) => change({ final_best_of })}
          />
          {play.bracket === "double" ? (
            <Check
              on={play.second_final !== false}
              set={(second_final) => change({ second_final })}
            >
              A second final if the unbeaten team loses
            </Check>
          ) : (
            <Check on={play.third_place} set={(third_place) => change({ third_place })}>
              A match for third place
            </Check>
          )}
        </>
      )}
    </div>
  );
  if (kind === "season") {
    return (
      <details>
        <summary>The playoffs</summary>
        {fields}
      </details>
    );
  }
  return (
    <>
      {play.way !== "bracket" && !none && (
        <Count
          label="Teams in the bracket"
          usual={play.qualify || 4}
          min={2}
          max={64}
          set={(qualify) => change({ qualify })}
        />
      )}
      {fields}
    </>
  );
}

/** Whether the organizer chooses how many rounds or weeks there are. */
export const asksRounds = (play: Play) => play.way !== "bracket" && !play.whole;
