import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Set where the browser offers to put the app on the home screen. */
export const installPrompt = signal<InstallPrompt | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** An iPad says that it is a Mac, but a Mac has no touch screen. */
export const isApplePhone = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** An iPad that says it is a Mac gives only Safari's version, which is the system's too. */
export function isIosBefore(major: number, minor: number): boolean {
  const [, first = NaN, second = 0] =
    /(?:OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
  return +first * 100 + +second < major * 100 + minor;
}
