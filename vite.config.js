import { defineConfig } from "vite";
import { oneFile, site } from "./scripts/steps/page-plugins.js";

// `npm run build` runs this twice: for the site, then in the mode "one-file" for ardoise.html.
export default defineConfig(({ mode }) => {
  const isOneFile = mode === "one-file";
  return {
    base: "./",
    publicDir: false,
    plugins: [isOneFile ? oneFile() : site()],
    worker: { format: "iife" }, // From file://, Chromium refuses module workers.
    build: {
      // The first versions with WebAssembly SIMD, and with :has() and color-mix() in CSS.
      target: ["chrome111", "firefox121", "safari16.4"],
      emptyOutDir: !isOneFile,
      assetsInlineLimit: () => (isOneFile ? true : undefined),
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY, // tests/package holds the real budgets.
      rolldownOptions: { output: { codeSplitting: !isOneFile } },
    },
  };
});
