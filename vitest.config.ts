import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["src/**/*.test.{ts,tsx}", "{scripts,tests}/**/*.test.ts"], isolate: false, testTimeout: 120_000 },
});
