import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { courtArt } from "./scripts/court-art.ts";
import { guidePages } from "./scripts/guide-pages.ts";
import { laterEntries } from "./scripts/later-entries.ts";
import { artLicences } from "./scripts/licences.ts";

const ROOT = "src/web";

export default defineConfig({
  root: ROOT,
  // Relative addresses let any static host serve the page under any path.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: ["es2022", "safari15.5"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licences-code.txt" },
    chunkSizeWarningLimit: 1500,
  },
  // A worker that is one file has one download to retry, and then lacks nothing offline.
  worker: { format: "es", rolldownOptions: { output: { codeSplitting: false } } },
  server: { proxy: { "/api": "http://127.0.0.1:8080" } },
  preview: { proxy: {} },
  plugins: [
    laterEntries(ROOT),
    courtArt(),
    artLicences(),
    guidePages(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "FreeCell",
        short_name: "FreeCell",
        description: "FreeCell with games that can be won, true hints and no adverts.",
        theme_color: "#0b3d2c",
        background_color: "#17664a",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
        share_target: {
          action: "share",
          method: "POST",
          enctype: "multipart/form-data",
          params: { files: [{ name: "picture", accept: ["image/*"] }] },
        },
      },
      workbox: {
        importScripts: ["share-target.js"],
        globPatterns: ["**/*.{html,js,css,svg,woff2,png,webp}"],
        // Only the game itself is answered from the cache, with any query. Other pages are left alone.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        globIgnores: ["how-to-play/*"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
