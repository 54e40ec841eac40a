import { go } from "../../../browser/router";
import { ActionButton } from "../../../components/Form";
import { shortDate, type Shown } from "../../../components/race/reading";
import type { AtDesk } from "../props";

/** Ending a race early, which keeps its result, or removing it. */
export function Stop({ session, view, race: { settings, result } }: AtDesk & { race: Shown }) {
  const { first } = settings;
  const home = `/desk/e/${view.id}/race`;
  const played = result.lines.flatMap(({ scores }) => scores.map(({ date }) => date));
  const last = [...played, ...result.waiting].sort().pop();
  async function end(day: string) {
    await session.call("PUT", "race", { body: { ...settings, last: day, replaces: first } });
    go(`${home}/${first}`, { replace: true });
  }
  async function remove() {
    await session.call("DELETE", "race", { query: { first } });
    go(home, { replace: true });
  }
  return (
    <details>
      <summary>Stop this race</summary>
      <div class="stack">
        {last && !result.over && (
          <>
            <p>Ending it early names the winner. To carry on, change its last day again.</p>
            <ActionButton onClick={() => end(last)}>End it with {shortDate(last)}</ActionButton>
          </>
        )}
        <p>Removing it takes its table away. The nights and their scores stay.</p>
        <ActionButton class="danger" onClick={remove}>
          Remove this race
        </ActionButton>
      </div>
    </details>
  );
}
