// One server and one browser for a test file, and a fresh visit for each test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, before, after, it } from "node:test";
import playwright from "playwright-core";
import { launchChromium } from "../http/chromium.js";
import { startServer } from "../http/server.js";
import { PATIENCE_MS, Visitor } from "./visitor.js";

export const isFirefox = process.env.BROWSER === "firefox";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Playwright's usual protocol needs a Firefox of its own, but WebDriver BiDi drives the system's. */
function launchFirefox() {
  const executablePath =
    process.env.FIREFOX || execFileSync("sh", ["-c", "command -v firefox-esr"]).toString().trim();
  const firefoxUserPrefs = { "ui.prefersReducedMotion": 1, "dom.events.testing.asyncClipboard": true };
  return playwright._bidiFirefox.launch({ executablePath, firefoxUserPrefs, timeout: 180_000 });
}

// Chromium logs every refusal by the API. Those are answers, which the tests ask for.
const isRefusal = (message) =>
  /status of (401|422|502)/.test(message.text()) && message.location().url.includes("/v1/");

// It asks for this one where a document names no icon, as between two tests.
const isForIcon = (message) => message.location().url.endsWith("/favicon.ico");

function collectComplaints(page, origin) {
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" && !isRefusal(message) && !isForIcon(message)) {
      complaints.push(message.text());
    }
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) complaints.push(`left the origin for ${request.url()}`);
  });
  return complaints;
}

async function openTab(browser, origin, options) {
  const viewport = { width: 1200, height: 800 };
  const permissions = ["clipboard-read", "clipboard-write"];
  const defaults = isFirefox ? { viewport } : { viewport, permissions, reducedMotion: "reduce" };
  const page = await browser.newPage({ ...defaults, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  return { page, complaints: collectComplaints(page, origin) };
}

/** Leaves nothing of the last test. A new tab would do as well, but takes longer than most tests. */
async function clearTab({ page }, origin) {
  await page.unrouteAll();
  await page.goto(`${origin}/icon.svg`);
  await page.evaluate(() => sessionStorage.clear());
}

/**
 * Gives `define` a function that declares a test: `visit(title, {at, ...contextOptions}, body)`.
 * Any console error, uncaught exception or request to another host fails that test. Tests without context
 * options share a tab. Firefox cannot be given such options, so it skips those, and any with `chromiumOnly`.
 */
export function playground(title, define, serverOptions) {
  describe(title, () => {
    let server, browser, spare;
    before(async () => {
      [server, browser] = await Promise.all([
        startServer(serverOptions),
        isFirefox ? launchFirefox() : launchChromium(),
      ]);
    });
    after(async () => {
      await browser?.close();
      await server?.stop();
    });

    define((name, { at = "maze", chromiumOnly, ...options }, body) => {
      const isPlain = Object.keys(options).length === 0;
      it(name, { skip: isFirefox && (!isPlain || chromiumOnly) }, async () => {
        const tab = (isPlain && spare) || (await openTab(browser, server.url, options));
        const { page, complaints } = tab;
        if (isPlain) spare = undefined;
        try {
          await page.goto(`${server.url}/#${at}`);
          await page.locator("#version", { hasText: /\d/ }).waitFor();
          await body(new Visitor(page), page);
          assert.deepEqual(complaints, []);
          if (isPlain) await clearTab(tab, server.url).then(() => (spare = tab));
        } finally {
          if (tab !== spare) await page.close();
        }
      });
    });
  });
}
