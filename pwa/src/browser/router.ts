import { signal } from "@preact/signals";

export const path = signal(location.pathname);

/** A question within a screen. It has one history entry, so that Back closes it. */
const step = signal<unknown>(undefined);
let stepHasEntry = false;

/** Lets a waiting version of the app load in place of the next screen. True if it does. */
export const hooks = { beforeMoving: (_url: string) => false };

export function go(url: string, { replace = false } = {}): void {
  if (!replace && hooks.beforeMoving(url)) return;
  history[replace || stepHasEntry ? "replaceState" : "pushState"](null, "", url);
  stepHasEntry = false;
  step.value = undefined;
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** A screen has one such step at a time. Setting it to nothing closes it. */
export function useStep<T>(): [T | undefined, (next?: T) => void] {
  return [step.value as T | undefined, setStep];
}

function setStep(next?: unknown) {
  if (next !== undefined && !stepHasEntry) {
    history.pushState(null, "", location.href);
    stepHasEntry = true;
  }
  step.value = next;
}

export function startRouter(): void {
  addEventListener("popstate", () => {
    // An answered step leaves its entry for the next one to reuse. Back passes over it.
    const spent = stepHasEntry && step.value === undefined;
    stepHasEntry = false;
    step.value = undefined;
    if (spent) history.back();
    else path.value = location.pathname;
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a[href]") as HTMLAnchorElement | null;
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
    if (!link || !plain || link.target || link.origin !== location.origin) return;
    if (link.hasAttribute("download") || /^\/(api|p)\//.test(link.pathname)) return;
    event.preventDefault();
    go(link.href);
  });
}
