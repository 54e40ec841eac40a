/** Says beforehand whether this desk could go on with no signal. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Problem } from "../../../components/Feedback";
import { type EngineState, engineState, startEngine } from "../../../desk/engine";
import { isWhole } from "../../../desk/kept";
import { deskOf } from "../../../desk/sessions";
import type { AtDesk } from "../props";
import "./offline.css";

const PREPARING = "Getting ready for no signal";
/** For a download that was cut off. */
const RETRY_MS = 20_000;

const REASONS: Record<Extract<EngineState, { is: "unable" }>["why"], string> = {
  old_browser:
    "This phone's browser cannot run the desk by itself. An iPhone needs iOS 16.4 or later.",
  plain_http: "The desk can work with no signal only at an https address.",
  no_space: "This phone has no room to keep the desk. Free some space, then open Upcard again.",
  not_fetched: "The desk has not finished downloading. It tries again when there is a signal.",
};

export function Readiness({ session }: AtDesk) {
  const { link } = session.held.value;
  useEffect(() => {
    if (link === "offline") return undefined;
    startEngine();
    const timer = setInterval(startEngine, RETRY_MS);
    return () => clearInterval(timer);
  }, [link]);
  return <Line held={isWhole(deskOf(session).commands.record.facts)} />;
}

/** Around what only the engine can do. It can be filled in while the engine is on its way. */
export function NeedsEngine({ children }: { children: ComponentChildren }) {
  const state = engineState.value;
  useEffect(startEngine, []);
  if (state.is === "unable") return <CannotRun why={state.why} />;
  return (
    <>
      <Line held />
      {children}
    </>
  );
}

function CannotRun({ why }: { why: keyof typeof REASONS }) {
  if (why !== "not_fetched") return <Problem>{REASONS[why]}</Problem>;
  return (
    <>
      <Problem>The desk needs a signal once, to download.</Problem>
      <button onClick={startEngine}>Try again</button>
    </>
  );
}

/** It keeps one height whatever it says, so that the door's rows never move. */
function Line({ held }: { held: boolean }) {
  const state = engineState.value;
  const is = state.is === "ready" && !held ? "starting" : state.is;
  const words =
    state.is === "unable"
      ? "This desk needs a signal"
      : state.is === "fetching"
        ? `${PREPARING}: ${Math.floor((100 * state.done) / state.total)}%`
        : is === "ready"
          ? "✓ Ready for no signal"
          : `${PREPARING}…`;
  return (
    <p
      class={`readiness ${is}`}
      data-testid="readiness"
      data-state={is}
      data-longest={`${PREPARING}: 100%`}
    >
      <span>{words}</span>
    </p>
  );
}

export function WhyNotReady({ phoneOnly }: { phoneOnly: boolean }) {
  const state = engineState.value;
  if (state.is !== "unable") return null;
  if (phoneOnly) return <CannotRun why={state.why} />;
  return (
    <p class="quiet" data-testid="why-not-ready">
      {REASONS[state.why]} With no signal you can still see the tables and type in scores.
    </p>
  );
}
