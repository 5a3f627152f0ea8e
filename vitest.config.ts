import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.{ts,tsx}", "{scripts,tests}/**/*.test.ts"],
    globalSetup: "tests/support/sync-official.ts",
    isolate: false,
    fsModuleCache: true,
    testTimeout: 120_000,
  },
});
