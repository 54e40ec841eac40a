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
