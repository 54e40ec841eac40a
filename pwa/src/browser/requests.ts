/** Hooks that give a request its waiting and error states. */
import { useEffect, useRef, useState } from "preact/hooks";

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : "Something went wrong. Try again.";

export interface Action {
  /** Resolves to whether the work succeeded. A tap while it is busy does nothing. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  busy: boolean;
  error?: string;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
      return true;
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
      return false;
    } finally {
      running.current = false;
    }
  }
  return { ...state, run };
}

export interface Loaded<T> {
  data?: T;
  error?: string;
  retry(): void;
}

/** Loads again when `inputs` change, and keeps showing the last answer meanwhile. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[] = []): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "retry">>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error) => wanted && setState(({ data }) => ({ data, error: messageOf(error) })),
    );
    return () => void (wanted = false);
  }, [...inputs, tries]);
  return { ...state, retry: () => setTries((count) => count + 1) };
}
