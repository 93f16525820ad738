import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { courtArt } from "./scripts/court-art.ts";
import { guidePages } from "./scripts/guide-pages.ts";
import { artLicences } from "./scripts/licences.ts";

// Whatever the first move does not need comes in one piece: each style sheet that arrives restyles
// the whole table, and a hundred small files weigh more and take longer than one.
const CHUNKS = [
  { name: "first", tags: ["$initial" as const] },
  { name: "rest", test: (id: string) => !id.includes("/text/generated/") },
];

export default defineConfig({
  root: "src/web",
  // Relative addresses let any static host serve the page under any path.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licences-code.txt" },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  worker: { format: "es" },
  server: { proxy: { "/api": "http://127.0.0.1:8080" } },
  preview: { proxy: {} },
  plugins: [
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
        description: "FreeCell with deals that can be won, true hints and no adverts.",
        theme_color: "#0b3d2c",
        background_color: "#17664a",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2,png,webp}"],
        // Only the game itself is answered from the cache, with any query. Other pages are left alone.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        // A translation, or a related game's solver, is kept only by those who use it.
        globIgnores: [
          "assets/language-*.js",
          "assets/variant-{suits,kings,sizes}-*.js",
          "how-to-play/*",
        ],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/language-[^/]+\.js$/,
            handler: "CacheFirst",
            options: {
              cacheName: "languages",
              expiration: { maxEntries: 4 },
              matchOptions: { ignoreVary: true },
            },
          },
          {
            urlPattern: /\/assets\/variant-(suits|kings|sizes)-[^/]+\.js$/,
            handler: "CacheFirst",
            options: { cacheName: "solvers", expiration: { maxEntries: 6 } },
          },
        ],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
