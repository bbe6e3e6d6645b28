// The recipes of docs/clients.md, so that the tests run what the manual shows.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";

import { ROOT } from "./server.js";

const page = readFileSync(`${ROOT}docs/clients.md`, "utf8");

/** The page's code blocks in `language`, calling the server at `url`. */
export function recipeBlocks(language, url) {
  const blocks = [...page.matchAll(/^```(\w+)\n([^]*?)^```$/gm)].filter(([, name]) => name === language);
  return blocks.map(([, , text]) => text.replaceAll("http://localhost:8080", url));
}

/**
 * A folder that has `modules`, a path from the root, as its `node_modules`, and goes after the file's last test.
 * `sh` runs a command there, asserts that it succeeds, and gives its output.
 */
export function createProject(modules) {
  const folder = mkdtempSync(`${tmpdir()}/puzzled-client-`);
  after(() => rmSync(folder, { recursive: true }));
  symlinkSync(ROOT + modules, `${folder}/node_modules`);
  function sh(command) {
    const { status, stdout, stderr } = spawnSync(command, { shell: true, cwd: folder, encoding: "utf8" });
    assert.equal(status, 0, `${command} failed:\n${stdout}${stderr}`);
    return stdout;
  }
  return { folder, sh };
}
