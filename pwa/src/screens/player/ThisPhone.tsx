import { installPrompt, isApplePhone, isInstalled } from "../../browser/install";
import { opensOffline } from "../../browser/updates";
import { nameOf } from "../../scoring/words";
import { isSynced } from "../../storage/store";
import type { InEvent } from "../../sync/session";
import { Notifications } from "./Notifications";

export function ThisPhone(props: InEvent) {
  const { view } = props;
  const code = view.held.record.joined?.code ?? view.snapshot.desk?.code;
  const notMe = view.held.record.scanned
    ? `/scan/${view.id}`
    : code
      ? `/j/${code}?not-me`
      : "/home";
  // An iPhone's installed app starts with empty storage, so a card not yet sent would stay behind.
  const mayInstall = opensOffline && !isInstalled() && view.held.items.every(isSynced);
  return (
    <>
      {!view.held.record.scanned && <Notifications {...props} />}
      <section class="card stack">
        <h2>This phone is {nameOf(view.names, view.person)}'s</h2>
        {!opensOffline && (
          <p class="quiet">
            This address is not https. Scores still save and sync, but keep this page open: without
            the Wi-Fi it cannot be opened again. It also cannot notify you or keep the screen on.
          </p>
        )}
        {mayInstall && installPrompt.value && (
          <button onClick={() => installPrompt.value?.prompt()}>
            Add Upcard to the home screen
          </button>
        )}
        {mayInstall && isApplePhone() && (
          <p class="quiet">To keep Upcard on this phone, tap Share, then Add to Home Screen.</p>
        )}
        <div class="choices">
          <a class="button" href={notMe}>
            Not me
          </a>
          <a class="button" href="/home">
            Another event
          </a>
        </div>
      </section>
    </>
  );
}
