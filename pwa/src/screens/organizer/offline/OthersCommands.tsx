import { deskOf } from "../../../desk/sessions";
import { isolated, listed, plural } from "../../../scoring/words";
import type { AtDesk } from "../props";

/** What another organizer did on this phone with no signal, which only they can send. */
export function OthersCommands({ session }: AtDesk) {
  const { all, own } = deskOf(session).commands;
  const waiting = all.filter((each) => !each.stored && !each.problem && !own.includes(each));
  if (!waiting.length) return null;
  const who = listed([...new Set(waiting.map(({ by }) => isolated(by!.name)))]);
  return (
    <p class="notice" data-testid="others-commands">
      {who} made {plural(waiting.length, "change")} on this phone that the server does not have. Have{" "}
      {who} sign in here again to send all of it.
    </p>
  );
}
