import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results/model",
  fullyParallel: true,
  workers: 2,
  // Nothing here waits, so only a test that never ends could run out of time.
  timeout: 600_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
