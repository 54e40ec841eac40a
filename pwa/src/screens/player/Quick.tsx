/** One table's game, with no event and no server. */
import { useState } from "preact/hooks";
import type { Card, RuleSet } from "../../api/types";
import { useLoad } from "../../browser/requests";
import { Waiting } from "../../components/Feedback";
import { ActionButton, Field, Form } from "../../components/Form";
import { Frame } from "../../components/Frame";
import { Pad, useLoner } from "../../components/pad/Pad";
import { Question } from "../../components/pad/Question";
import { Scoreboard } from "../../components/pad/Scoreboard";
import { type Sheet, sheetOf } from "../../components/pad/sheet";
import { Rulebook } from "../../components/Rulebook";
import presets from "../../scoring/presets.json";
import { sideName } from "../../scoring/words";
import { type CardItem, type Item, randomId } from "../../storage/store";
import { Overtaken, saveCard } from "../../sync/cards";
import { store } from "../../sync/session";
import { QUICK } from "../../sync/sweep";

const PRESETS = presets as unknown as RuleSet[];
const SEATS = ["You", "On your left", "Your partner", "On your right"];
const ids = SEATS.map((_, at) => `seat${at}`);

export function Quick() {
  const loaded = useLoad(() => store.edit(QUICK, () => ({})));
  const [saved, setSaved] = useState<Item[]>();
  const [tab, setTab] = useState<"score" | "rules" | "new">("score");
  const item = (saved ?? loaded.data)?.[0] as CardItem | undefined;
  const loner = useLoner();

  async function save(card: Card, undoing?: boolean) {
    const revision = (item?.body.revision ?? 0) + 1;
    const next = await saveCard(store, QUICK, { ...card, revision }, { undoing });
    setSaved(next.items);
    if (!next.saved) throw new Overtaken();
  }

  /** A new game is the same card's next revision, so that Undo brings the last one back. */
  async function begin(names: Card["guests"], rules: RuleSet) {
    await save({
      format: 1,
      id: item?.id ?? randomId(),
      revision: 1,
      author: ids[0]!,
      rules: rules.id,
      round: 1,
      number: 1,
      seats: ids,
      guests: names,
      first_dealer: rules.first_dealer === "left_of_scorekeeper" ? ids[1] : undefined,
      hands: [],
    });
    setTab("score");
  }

  if (!item || tab === "new") {
    return (
      <Frame title="Quick game">
        <Waiting on={loaded}>{() => <NewGame last={item?.body} begin={begin} />}</Waiting>
        {item && <button onClick={() => setTab("score")}>Back to the game</button>}
        <a class="button plain" href="/home">
          Leave
        </a>
      </Frame>
    );
  }
  const { body, past } = item;
  const rules = PRESETS.find(({ id }) => id === body.rules) ?? PRESETS[0]!;
  const sheet = sheetOf(body, rules, body.guests ?? {}, body.author);
  const finished = (
    <>
      <Question>{outcome(sheet)}</Question>
      <ActionButton class="main" onClick={() => begin(body.guests, rules)}>
        Play again
      </ActionButton>
    </>
  );
  return (
    <Frame
      title="Quick game"
      status={<span class="chip">Phone only</span>}
      banner={<Scoreboard sheet={sheet} loner={loner} />}
    >
      {tab === "rules" ? (
        <Rulebook book={rules.book} />
      ) : (
        <Pad sheet={sheet} save={save} previous={past[past.length - 1]} finished={finished} />
      )}
      <div class="choices">
        <button onClick={() => setTab(tab === "rules" ? "score" : "rules")}>
          {tab === "rules" ? "Score" : "Rules"}
        </button>
        <button onClick={() => setTab("new")}>New game</button>
        <a class="button" href="/home">
          Leave
        </a>
      </div>
    </Frame>
  );
}

function outcome({ sides, names, tally }: Sheet): string {
  const [ours, theirs] = sides.map((side) => Math.max(...side.map((id) => tally.points[id]!)));
  if (ours === theirs) return "The game ends level";
  return `${sideName(names, sides[ours! > theirs! ? 0 : 1]!)} win`;
}

function NewGame(props: {
  last?: Card;
  begin(names: Card["guests"], rules: RuleSet): Promise<void>;
}) {
  const { last, begin } = props;
  function submit(values: Record<string, string>) {
    const names = Object.fromEntries(ids.map((id, at) => [id, values[id]?.trim() || SEATS[at]!]));
    return begin(
      names,
      PRESETS.find(({ id }) => id === values.rules)!,
    );
  }
  return (
    <Form submit="Start the game" onSubmit={submit}>
      {SEATS.map((label, at) => (
        <Field
          key={label}
          label={label}
          name={ids[at]}
          defaultValue={last?.guests?.[ids[at]!]}
          maxLength={30}
          autoComplete="off"
          required
        />
      ))}
      <fieldset>
        <legend>Rules</legend>
        {PRESETS.map(({ id, name, scoring }, at) => (
          <label key={id} class="check">
            <input
              type="radio"
              name="rules"
              value={id}
              defaultChecked={last ? last.rules === id : !at}
            />
            {name}: {scoring.hands ? `${scoring.hands} hands` : `first to ${scoring.target}`}
          </label>
        ))}
      </fieldset>
    </Form>
  );
}
