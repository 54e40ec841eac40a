/** Why some of what was done on this phone is not reaching the server. */
import { isUnsent } from "../../../desk/kept";
import { deskOf } from "../../../desk/sessions";
import { isolated, listed, plural } from "../../../scoring/words";
import type { AtDesk } from "../props";

export function StuckCommands({ session }: AtDesk) {
  const { all, own, unsent, refusal } = deskOf(session).commands;
  const others = all.filter((each) => isUnsent(each) && !own.includes(each));
  const who = listed([...new Set(others.map(({ by }) => isolated(by!.name)))]);
  return (
    <>
      {others.length > 0 && (
        <p class="notice" data-testid="others-commands">
          {who} made {plural(others.length, "change")} on this phone that the server does not have.
          Have {who} sign in here again to send all of it.
        </p>
      )}
      {refusal && unsent.length > 0 && (
        <p class="notice bad" role="alert">
          The server has not taken {plural(unsent.length, "change")}. {refusal.message} Nothing is
          lost from this phone, and it keeps trying.
        </p>
      )}
    </>
  );
}
