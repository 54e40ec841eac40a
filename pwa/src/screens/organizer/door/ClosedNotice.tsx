import type { EventView } from "../../../event/view";

/** Someone who has opened last week's night by mistake should not check tonight's players in. */
export function ClosedNotice({ view }: { view: EventView }) {
  return view.snapshot.closing ? (
    <p class="notice">
      This night is closed. A change here reaches its results only if you close it again, or{" "}
      <a href={`/desk/e/${view.id}/money`}>reopen it</a> first. For another night, go to{" "}
      <a href={view.phoneOnly ? "/desk/phone" : "/desk/events"}>all events</a>.
    </p>
  ) : null;
}
