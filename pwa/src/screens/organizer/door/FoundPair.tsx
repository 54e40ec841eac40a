/** What the door's box finds at a partners tournament: pairs on the list, or a new one. */
import { useId, useState } from "preact/hooks";
import { Field, Form } from "../../../components/Form";
import type { Known } from "../../../desk/kept";
import { hasLetters } from "../../../event/search";
import { plainName } from "../../../scoring/words";
import { dueAtTheDoor } from "./money";
import { type AtDoor, comingIn, PersonRow } from "./Row";

interface Props extends AtDoor {
  typed: string;
  club: Known[];
  clear(): void;
}

export function FoundPair({ typed, club, clear, ...at }: Props) {
  const { session, view, list, arrivals } = at;
  const [partner, setPartner] = useState("");
  const suggestions = useId();
  const name = (id: string) => plainName(view.fullNames, id);
  const found = list.all.filter(({ id, members }) =>
    [id, ...members].some((each) => hasLetters(name(each), typed)),
  );
  const players = [typed, partner.trim()].filter(Boolean);
  async function add() {
    const buy_in_cents = view.snapshot.till?.buy_in_cents || undefined;
    const [team] = await session.call("POST", "teams", {
      body: { teams: [{ players }], buy_in_cents },
    });
    const entered = session.view.value?.snapshot.roster.entrants.find(({ id }) => id === team!.id);
    arrivals.tell([{ ...team!, status: entered?.status === "waiting" ? "waiting" : "playing" }]);
    // The box may hold the next name already, and this partner is not theirs.
    setPartner((now) => (now === partner ? "" : now));
    clear();
  }
  const due = Math.floor((dueAtTheDoor(view) * players.length) / 2);
  return (
    <>
      {found.length > 0 && (
        <ul class="card list door-list">
          {found.map(({ id }) => (
            <PersonRow key={id} {...at} id={id} name={name(id)} done={clear} />
          ))}
        </ul>
      )}
      <section class="card stack">
        <h2>New: {typed}</h2>
        <Form submit={comingIn(due)} onSubmit={add} minor={found.length > 0}>
          <Field
            label="Partner"
            hint="Leave it empty for someone who came alone."
            value={partner}
            onInput={(event) => setPartner(event.currentTarget.value)}
            list={suggestions}
            autoCapitalize="words"
            maxLength={200}
          />
          <datalist id={suggestions}>
            {club.map(
              (each) => !each.banned && !each.erased && <option key={each.id} value={each.name} />,
            )}
          </datalist>
        </Form>
      </section>
    </>
  );
}
