/** Where a night with no server is kept: saving it, moving it and deleting it. */
import { isSite } from "../../../api/site";
import { go } from "../../../browser/router";
import { ActionButton } from "../../../components/Form";
import { fileOf } from "../../../desk/nightFile";
import { deletePhoneNight } from "../../../desk/phoneOnly";
import type { InEvent } from "../../../sync/session";
import { save } from "../files/save";

export function SaveNight({ session, view }: InEvent) {
  return (
    <section class="card stack" data-testid="save-night">
      <p>
        {!view.held.record.inClub && "This night lives only on this phone. "}Save it as a file, and
        again after any change.
      </p>
      <ActionButton onClick={() => fileOf(session).then(save)}>Save as a file</ActionButton>
    </section>
  );
}

export function Keeping(at: InEvent) {
  return (
    <>
      <SaveNight {...at} />
      {isSite ? (
        <p class="quiet">
          To move it into a club, sign in at the club's own Upcard and open the file there, under
          Events.
        </p>
      ) : (
        <a class="button plain" href="/desk/move">
          Move it into a club
        </a>
      )}
    </>
  );
}

export function DeleteNight({ view }: InEvent) {
  async function remove() {
    await deletePhoneNight(view.id);
    go("/desk/phone", { replace: true });
  }
  return (
    <details class="card door-fold">
      <summary>Delete this night</summary>
      <div class="stack">
        <p>Its names, scores and money go from this phone for good. Only a file brings it back.</p>
        <ActionButton class="danger" onClick={remove}>
          Delete {view.snapshot.event.name}
        </ActionButton>
      </div>
    </details>
  );
}

export function MovedNotice({ view }: InEvent) {
  const { inClub } = view.held.record;
  return inClub ? (
    <p class="notice">
      This is the phone's copy. The night <a href={`/desk/e/${inClub}`}>is in a club now</a>, and a
      change here reaches it only if you move it again.
    </p>
  ) : null;
}
