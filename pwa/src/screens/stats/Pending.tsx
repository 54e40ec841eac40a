import { plural } from "../../scoring/words";

export function Pending({ events }: { events: number }) {
  return events ? (
    <p class="notice" role="status">
      Still adding up {plural(events, "older event")}…
    </p>
  ) : null;
}
