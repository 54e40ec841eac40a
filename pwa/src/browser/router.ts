import { signal } from "@preact/signals";
import { options } from "preact";
import { isSite } from "../api/site";

/** A plain file server has no deep addresses, so on a site each is after a `#`. */
const addressOf = (url: string) => (isSite && url[0] === "/" ? `#${url}` : url);
const here = () => (isSite ? location.hash.slice(1).split(/[?#]/)[0]! : location.pathname);

export const path = signal(here());

/** Goes there by loading the app again. */
export function loadAt(url: string): void {
  location.assign(addressOf(url));
  if (isSite) location.reload();
}

/** A question within a screen. It has one history entry, so that Back closes it. */
const step = signal<unknown>(undefined);
let stepHasEntry = false;

/** Lets a waiting version of the app load in place of the next screen. True if it does. */
export const hooks = { beforeMoving: (_url: string) => false };

export function go(url: string, { replace = false } = {}): void {
  if (!replace && hooks.beforeMoving(url)) return;
  history[replace || stepHasEntry ? "replaceState" : "pushState"](null, "", addressOf(url));
  stepHasEntry = false;
  step.value = undefined;
  path.value = here();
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
  const made = options.vnode;
  if (isSite) {
    options.vnode = (node) => {
      const props = node.props as { href?: string };
      if (node.type === "a" && props.href) props.href = addressOf(props.href);
      made?.(node);
    };
  }
  addEventListener("popstate", () => {
    // An answered step leaves its entry for the next one to reuse. Back passes over it.
    const spent = stepHasEntry && step.value === undefined;
    stepHasEntry = false;
    step.value = undefined;
    if (spent) history.back();
    else path.value = here();
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a[href]") as HTMLAnchorElement | null;
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
    if (!link || !plain || link.target || link.origin !== location.origin) return;
    if (link.hasAttribute("download") || (!isSite && /^\/(api|p)\//.test(link.pathname))) return;
    event.preventDefault();
    go(link.href);
  });
}
