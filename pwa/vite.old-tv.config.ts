/** A second build, of the TV alone. It comes after the app's, so no service worker caches it. */
import { defineConfig } from "vite";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  publicDir: false,
  build: {
    outDir: "../api/upcard_api/static/old-browser",
    emptyOutDir: false,
    // Smart TVs of 2020 and 2021 run Chromium 68 to 79, and never get a newer one.
    target: "chrome68",
    lib: {
      entry: "src/oldTv.tsx",
      name: "tv",
      formats: ["iife"],
      fileName: () => "tv.js",
      cssFileName: "tv",
    },
  },
  logLevel: "warn",
});
