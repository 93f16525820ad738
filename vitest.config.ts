import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "training/**/*.test.ts"],
    setupFiles: ["src/rules/testing/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
