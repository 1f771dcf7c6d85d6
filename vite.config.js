import { defineConfig } from "vite";
import { licences } from "./scripts/steps/licences.js";
import { locales } from "./scripts/steps/locales.js";
import { oneFile, site } from "./scripts/steps/page-plugins.js";
import { unbroken } from "./www/i18n/unbroken.ts";

/** Cut into several scripts, its style sheets would come in another order. */
const FIRST_SCREEN = { groups: [{ name: "first", tags: ["$initial"] }] };

// `npm run build` runs this twice: for the site, then in the mode "one-file" for ardoise.html.
export default defineConfig(({ mode }) => {
  const isOneFile = mode === "one-file";
  return {
    base: "./",
    publicDir: false,
    plugins: [locales(unbroken), licences(isOneFile), isOneFile ? oneFile() : site()],
    worker: { format: "iife" }, // From file://, Chromium refuses module workers.
    build: {
      // The last for Windows 7 and 8.1, and the first Safari with WebAssembly SIMD.
      target: ["chrome109", "firefox115", "safari16.4"],
      emptyOutDir: !isOneFile,
      assetsInlineLimit: () => (isOneFile ? true : undefined),
      cssCodeSplit: !isOneFile,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY, // tests/package holds the real budgets.
      rolldownOptions: { output: { codeSplitting: !isOneFile && FIRST_SCREEN } },
    },
  };
});
