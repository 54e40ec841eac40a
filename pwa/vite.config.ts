import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vite";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../api/upcard_api/static",
    emptyOutDir: true,
    // Many players keep a phone for ten years. These browsers all run ES2020, except what
    // tests/oldBrowsers.test.ts keeps out. Naming Chrome 87 as the target would spell out every `?.`.
    target: "es2020",
    cssTarget: ["chrome87", "firefox90", "safari14"],
    // Its lists would cost every player 400 bytes, and the service worker has the files anyway.
    modulePreload: false,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "player", tags: ["$initial"] }] } },
    },
  },
  // Only the page names its files from the root, so `upcard site` has one file to move to a folder.
  experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType !== "html" }) },
  logLevel: "warn",
  plugins: [
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/worker",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { globPatterns: ["**/*.{html,js,css,svg}"], rollupFormat: "iife" },
      manifest: {
        id: "/",
        name: "Upcard",
        short_name: "Upcard",
        description: "Keep score at euchre, with or without a signal.",
        start_url: "/",
        display: "standalone",
        theme_color: "#0f3d2e",
        background_color: "#faf6ec",
        icons: [
          { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
