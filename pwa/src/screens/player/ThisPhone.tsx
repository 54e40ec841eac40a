import { installPrompt, isInstalled } from "../../browser/install";
import { notifications } from "../../browser/notifications";
import { opensOffline } from "../../browser/updates";
import { InstallSteps } from "../../components/NotifySwitch";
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
        {notifications.value === "install" && <InstallSteps view={view} brief />}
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
