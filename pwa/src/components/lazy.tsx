import type { ComponentType, FunctionComponent } from "preact";
import { useLoad } from "../browser/requests";
import { Problem } from "./Feedback";

/** A component whose code stays out of a player's first load. `fetch` gets it ahead of need. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
): FunctionComponent<P> & { fetch(): Promise<unknown> } {
  let Ready: ComponentType<P> | undefined;
  const fetch = () => load().then((component) => ({ component: (Ready = component) }));
  function Lazy(props: P) {
    const { error } = useLoad(fetch);
    if (Ready) return <Ready {...props} />;
    if (!error)
      return (
        <p class="loading" role="status">
          Loading…
        </p>
      );
    return (
      <div class="stack loading">
        <Problem>This screen needs a signal to load. Your scores are safe on this phone.</Problem>
        <button onClick={() => location.reload()}>Try again</button>
        <button onClick={() => history.back()}>Back</button>
      </div>
    );
  }
  return Object.assign(Lazy, { fetch: () => fetch().catch(() => {}) });
}
