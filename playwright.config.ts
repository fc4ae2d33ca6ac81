import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser that `cargo xtask` chose, else `chromium` on the PATH, else Playwright's own. */
const executablePath =
  process.env.QTTT_BROWSER ||
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));

// Playwright empties its output folder as it starts, so each run has its own. Workers load this
// file again, and inherit the name.
process.env.QTTT_TEST_RUN ??= `run-${process.pid}`;

const diskUrl = new URL("www/", import.meta.url).href;

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  outputDir: join("test-results", process.env.QTTT_TEST_RUN),
  globalSetup: "./tests/browser/support/server.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  // A test that passes waits for nothing, so these only keep a slow machine from failing one.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    channel: "chromium",
    // Unlike the test's own timeout, this one reports what the action was waiting for.
    actionTimeout: 60_000,
    // Drawing glows in software at every frame would take most of the run.
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath,
      // Keep Chromium from calling home while the tests run.
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
        // Whatever a test presses, it can reach no relay but its own.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
  projects: [
    {
      // These wait on a real clock. They go first, while the Rust tests can use the idle core.
      name: "waiting",
      grep: /@waits/,
      use: { baseURL: diskUrl },
    },
    {
      name: "disk",
      grepInvert: /@hosted-only|@waits/,
      use: { baseURL: diskUrl },
    },
    {
      name: "hosted",
      grep: /@hosted/,
      // Set by the server, which starts before the workers do.
      use: { baseURL: process.env.QTTT_HOSTED_URL },
    },
    ...(process.env.QTTT_NATIVE
      ? [
          {
            name: "bench",
            testMatch: "*.bench.ts",
            timeout: 0,
            workers: 1,
            use: { baseURL: diskUrl },
          },
        ]
      : []),
  ],
});
