/** Putting the app on an iPhone's Home Screen. No other phone loads this. */
import { isIosBefore } from "../browser/install";
import { spaced } from "../scoring/words";
import { isSynced } from "../storage/store";
import type { InEvent } from "../sync/session";

type Props = Pick<InEvent, "view">;

/** The installed app starts with empty storage, so a card not yet sent would stay behind. */
export function InstallSteps({ view, brief }: Props & { brief?: boolean }) {
  if (!view.held.items.every(isSynced)) {
    if (brief) return null;
    return <p class="quiet">Once your scores are synced, you can set up notifications here.</p>;
  }
  // Before 17.2, the installed app gets none of Safari's cookies.
  const backIn = isIosBefore(17, 2) && <BackIn view={view} />;
  if (brief) {
    return (
      <p class="quiet">
        To keep Upcard on this phone, tap Share, then Add to Home Screen. {backIn}
      </p>
    );
  }
  return (
    <>
      <p>An iPhone notifies you only from its Home Screen:</p>
      <ol class="lines message-steps">
        <li>
          In Safari, tap <b>Share</b>, the square with an arrow. It may be under <b>•••</b>.
        </li>
        <li>
          Tap <b>Add to Home Screen</b>.
        </li>
        {backIn ? (
          <>
            <li>{backIn}</li>
            <li>Turn notifications on there.</li>
          </>
        ) : (
          <li>Open Upcard from its new icon, and turn notifications on there.</li>
        )}
      </ol>
    </>
  );
}

function BackIn({ view }: Props) {
  if (view.snapshot.desk) return <>Open Upcard from its new icon, and sign in again.</>;
  const code = view.held.record.joined?.code;
  return (
    <>
      Open Upcard from its new icon, type the code{" "}
      {code ? <b style={{ whiteSpace: "nowrap" }}>{spaced(code)}</b> : "from the organizer"} and
      pick your name again.
    </>
  );
}
