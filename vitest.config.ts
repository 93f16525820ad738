import { defineConfig } from "vitest/config";

const LONG_TESTS = "{src,training}/**/*.long.test.ts";

export default defineConfig({
  test: {
    setupFiles: ["src/rules/testing/seed.ts"],
    // Vitest would leave a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    tags: [{ name: "postgres", description: "Needs a PostgreSQL cluster, so it is a long run." }],
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["src/**/*.test.{ts,tsx}"], exclude: [LONG_TESTS] },
      },
      { extends: true, test: { name: "long", include: [LONG_TESTS], testTimeout: 600_000 } },
    ],
  },
});
