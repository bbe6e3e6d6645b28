// The manual's links lead somewhere, and the README's commands work on the example files.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { test } from "node:test";

import { ROOT } from "./server.js";
import { run } from "./transcript.js";

const README = `${ROOT}README.md`;
const markdownIn = (folder) =>
  readdirSync(ROOT + folder).filter((name) => name.endsWith(".md")).map((name) => ROOT + folder + name);
const PAGES = [README, ...markdownIn("docs/"), ...markdownIn("docs/solvers/")];

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```[^]*?^```$/gm, "");

// As GitHub names them.
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));

const linksOf = (page) =>
  [...proseOf(page).replace(/`[^`\n]*`/g, "").matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(([, path, anchor]) => ({
    file: path ? resolve(dirname(page), path) : page,
    anchor,
  }));

test("every link and anchor resolves", () => {
  const resolves = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  const broken = PAGES.flatMap((page) => linksOf(page).filter((link) => !resolves(link)).map((link) => ({ page, ...link })));
  assert.deepEqual(broken, []);
});

test("the README or the architecture lists every page", () => {
  const listed = [README, `${ROOT}docs/architecture.md`].flatMap(linksOf).map(({ file }) => file);
  assert.deepEqual(PAGES.filter((page) => page !== README && !listed.includes(page)), []);
});

test("each command in the README's table writes its file", async (context) => {
  const folder = mkdtempSync(`${tmpdir()}/puzzled-readme-`);
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(`${ROOT}docs/examples`, folder, { recursive: true });
  const commands = [...proseOf(README).matchAll(/`(puzzled [^`]* -o ([^`]+))`/g)];
  assert.ok(commands.length > 0);
  await run(commands.map(([, command]) => command), "", folder);
  for (const [, command, file] of commands) assert.ok(statSync(`${folder}/${file}`).size > 0, command);
});
