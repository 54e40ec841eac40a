/** One piece of news at a time, so that the table number or the pad stays in view. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { choice, choose, notifications, turnOn } from "../../browser/notifications";
import { note, recall } from "../../browser/preferences";
import { ActionButton } from "../../components/Form";
import { InstallSteps } from "../../components/NotifySwitch";
import { isKeepingScore } from "../../event/evening";
import type { EventView } from "../../event/view";
import type { InEvent } from "../../sync/session";
import "./messages.css";

/** The newest first. */
export function messagesOf({ snapshot: { messages, announcements } }: EventView) {
  const all = [...(messages?.messages ?? []), ...(announcements?.messages ?? [])];
  return all.sort((a, b) => b.at - a.at);
}

export function Messages({ view, children }: InEvent & { children?: ComponentChildren }) {
  const key = `read ${view.id}`;
  const [read, setRead] = useState(recall(key) ?? "");
  const all = messagesOf(view);
  const [first, ...more] = all.filter(({ id, news }) => news && !read.includes(id));
  function dismiss() {
    const ids = all.map(({ id }) => id).filter((id) => id === first?.id || read.includes(id));
    note(key, ids.join());
    setRead(ids.join());
  }
  return (
    <div class="message-news" aria-live="polite">
      {children}
      {first && (
        <section class="notice" data-testid="news">
          <div>
            <h2>{first.title}</h2>
            <p class="message-text">{first.body}</p>
          </div>
          <button onClick={dismiss}>{more.length ? `Next (${more.length})` : "Got it"}</button>
        </section>
      )}
    </div>
  );
}

/** Asked once, between games. The switch at the foot of the screen is always there. */
export function Offer({ view }: { view: EventView }) {
  const [steps, setSteps] = useState(false);
  const state = notifications.value;
  const idle = view.held.link === "online" && !isKeepingScore(view);
  const open = !choice.value && (state === "off" || state === "install");
  if (!open || !idle || view.snapshot.event.closed_at) return null;
  return (
    <section class="card stack" data-testid="offer">
      <h2 class="message-ask">
        Buzz me with my {view.has("sit_anywhere") ? "winnings" : "next table"}?
      </h2>
      {steps && <InstallSteps view={view} />}
      <div class="choices">
        {state === "off" ? (
          <ActionButton onClick={() => turnOn(view.id)}>Notify me</ActionButton>
        ) : (
          !steps && <button onClick={() => setSteps(true)}>Show me how</button>
        )}
        <button onClick={() => choose("off")}>Not now</button>
      </div>
    </section>
  );
}
