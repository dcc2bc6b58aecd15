import { defineConfig } from "vite";
import { notices, offline, policy } from "./scripts/plugins.ts";

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: "./",
  appType: "mpa",
  plugins: [policy(), notices(), offline()],
  worker: { format: "es" },
  server: { fs: { allow: [".", "../fonts", "../material", "../languages"] } },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { studio: "index.html", player: "play/index.html", offline: "src/offline/worker.ts" },
      output: {
        // A service worker serves only its own folder, and keeps its name from release to release.
        entryFileNames: ({ name }) => (name === "offline" ? "offline.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
