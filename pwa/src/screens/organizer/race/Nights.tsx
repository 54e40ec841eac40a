/** Which of the club's nights the race counts. */
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import type { Shown } from "../../../components/race/reading";
import { day } from "../../../event/dates";
import { plural } from "../../../scoring/words";
import { Toggle } from "../money/Toggle";
import type { AtDesk } from "../props";

export function Nights({ session, race, onChanged }: AtDesk & { race: Shown; onChanged(): void }) {
  const query = { on: race.settings.first };
  const loaded = useLoad(() => session.call("GET", "race/nights", { query }), [race]);
  const count = (nights: string[], counts: boolean) =>
    session.call("PATCH", "race/nights", { body: { nights, counts } }).then(onChanged);
  return (
    <Waiting on={loaded}>
      {(nights) => {
        const undecided = nights.filter((each) => each.undecided).map(({ id }) => id);
        const them = undecided.length > 1 ? "them" : "it";
        return (
          nights.length > 0 && (
            <>
              <details class="card brief">
                <summary>
                  Nights that count: {nights.filter(({ counts }) => counts).length} of{" "}
                  {nights.length}
                </summary>
                <ul class="list">
                  {nights.map(({ id, name, date, counts, over }) => (
                    <li key={id} class="race-night">
                      <Toggle on={counts} set={(on) => count([id], on)}>
                        <span>
                          {day(date)} <small>{name}</small>
                        </span>
                      </Toggle>
                      {counts && !over && (
                        <a class="button plain" href={`/desk/e/${id}`}>
                          Finish this night
                        </a>
                      )}
                    </li>
                  ))}
                </ul>
              </details>
              {undecided.length > 0 && (
                <section class="notice stack">
                  <p>
                    The club played {plural(undecided.length, "other night")} between these dates.
                    Should the race count {them}?
                  </p>
                  <div class="choices">
                    <ActionButton onClick={() => count(undecided, true)}>Count {them}</ActionButton>
                    <ActionButton onClick={() => count(undecided, false)}>
                      Leave {them} out
                    </ActionButton>
                  </div>
                </section>
              )}
            </>
          )
        );
      }}
    </Waiting>
  );
}
