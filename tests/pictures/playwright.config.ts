// `cargo xtask pictures` runs this, and compresses what it leaves.

import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  testMatch: "record.ts",
  outputDir: "../../test-results/pictures",
  workers: 1,
  timeout: 600_000,
  reporter: "list",
  use: { ...base.use, baseURL: new URL("../../www/", import.meta.url).href, colorScheme: "dark" },
});
