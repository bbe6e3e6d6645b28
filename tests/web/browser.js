// One server and one Chromium for a test file, and a fresh page for each test.
import assert from "node:assert/strict";
import { describe, before, after, it } from "node:test";
import { launchChromium } from "../http/chromium.js";
import { startServer } from "../http/server.js";
import { PATIENCE_MS, Visitor } from "./visitor.js";

// Chromium logs every refusal by the API. Those are answers, which the tests ask for.
const isRefusal = (message) =>
  /status of (401|422|502)/.test(message.text()) && message.location().url.includes("/v1/");

function collectComplaints(page, origin) {
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" && !isRefusal(message)) complaints.push(message.text());
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) complaints.push(`left the origin for ${request.url()}`);
  });
  return complaints;
}

/**
 * Gives `define` a function that declares a test: `visit(title, {at, ...contextOptions}, body)`.
 * Any console error, uncaught exception or request to another host fails that test.
 */
export function playground(title, define, serverOptions) {
  describe(title, () => {
    let server, browser;
    before(async () => {
      server = await startServer(serverOptions);
      browser = await launchChromium();
    });
    after(async () => {
      await browser?.close();
      await server?.stop();
    });

    define((name, { at = "maze", ...options }, body) => {
      it(name, async () => {
        const defaults = { viewport: { width: 1200, height: 800 }, reducedMotion: "reduce" };
        const permissions = ["clipboard-read", "clipboard-write"];
        const page = await browser.newPage({ ...defaults, permissions, ...options });
        try {
          page.setDefaultTimeout(PATIENCE_MS);
          const complaints = collectComplaints(page, server.url);
          await page.goto(`${server.url}/#${at}`);
          await page.locator("#version", { hasText: /\d/ }).waitFor();
          await body(new Visitor(page), page);
          assert.deepEqual(complaints, []);
        } finally {
          await page.close();
        }
      });
    });
  });
}
