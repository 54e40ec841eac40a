/** The foot of My seat: the switch, and every message so far. */
import { useState } from "preact/hooks";
import { NotifySwitch } from "../../components/NotifySwitch";
import { moment } from "../../event/dates";
import type { InEvent } from "../../sync/session";
import { messagesOf } from "./Messages";

export function Notifications(props: InEvent) {
  const messages = messagesOf(props.view);
  const [open, setOpen] = useState(false);
  const first = props.view.has("sit_anywhere") ? "A" : "Your next table, a";
  return (
    <section class="card stack" data-testid="notifications">
      <h2>Notifications</h2>
      <NotifySwitch {...props} about={`${first} changed score and your winnings.`} />
      {messages.length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>All my messages ({messages.length})</summary>
          {open && (
            <ul class="list">
              {messages.map(({ id, title, body, at }) => (
                <li key={id}>
                  <small class="quiet">{moment(at)}</small>
                  <b>{title}</b>
                  <p class="message-text">{body}</p>
                </li>
              ))}
            </ul>
          )}
        </details>
      )}
    </section>
  );
}
