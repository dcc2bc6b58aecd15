import { defineConfig } from "vite";
import { notices, offline, policy, shipped } from "./scripts/plugins.ts";

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: "./",
  appType: "mpa",
  plugins: [policy(), notices(), shipped(), offline()],
  worker: {
    format: "es",
    rolldownOptions: {
      output: {
        // The service worker knows the studio's files by their names.
        entryFileNames: ({ facadeModuleId }) =>
          `assets/${facadeModuleId?.includes("/src/studio/") ? "studio" : "player"}-worker-[hash].js`,
      },
    },
  },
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
