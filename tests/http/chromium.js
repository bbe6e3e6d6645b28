// The system's Chromium, for the tests that need a real browser.
import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

// Without these it calls its maker's hosts at every start.
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Starts the browser that CHROMIUM names, or else the `chromium` on the path. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: FLAGS, timeout: 180_000 });
}
