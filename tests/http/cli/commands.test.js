// The command line: flags, files, exit statuses and help.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import test from "node:test";

import { BINARY } from "../server.js";
import { until } from "../service/support.js";
import { operationNames } from "../spec.js";
import { shellFor } from "./shell.js";

const FAMILIES = ["maze", "sliding", "snake", "pegs"];

test("generate pipes into solve, verify and draw, for every family", (t) => {
  const { sh } = shellFor(t);
  for (const family of FAMILIES) {
    const { about } = JSON.parse(sh(`puzzled ${family} generate --seed 3 | tee made.json`).out);
    const { steps, moves } = JSON.parse(sh(`puzzled ${family} solve <made.json`).out);
    assert.equal(steps, about.steps);
    assert.equal(sh(`puzzled ${family} verify made.json --moves '${JSON.stringify(moves)}'`).status, 0);
    assert.match(sh(`puzzled ${family} draw --solution made.json`).out, /<svg/);
  }
});

test("the exit status tells what came of it, and standard error says why", (t) => {
  const { sh } = shellFor(t);
  const cases = [
    ["maze solve --diagonal always --diagonal-cost=2", 0, /^$/],
    ["maze solve", 1, /^$/],
    ["maze draw --solution", 1, /no solution/],
    ["maze verify --moves R", 1, /^$/],
    ["maze solve --diagonal alwys", 2, /'alwys', but must be/],
    ["maze solve --digonal always", 2, /--digonal is no flag.* --diagonal/],
    ["maze solve --rows 1 --rows 2", 2, /twice/],
    ["maze solve - other.txt", 2, /give one file/],
    ["maze solve none.txt", 2, /none\.txt: No such file/],
    ["maze solve .", 2, /Is a directory/],
    ["maze solve -x", 2, /no flag/],
    ["maze solve -o", 2, /needs the name/],
    ["maze solve -o out.png", 2, /answers in JSON/],
    ["maze solve >/dev/full", 2, /No space left/],
    ["maze", 2, /needs an operation: solve, verify/],
    ["maze solv", 2, /nearest is 'maze solve'/],
    ["maze draw --lines", 2, /does not answer in JSON/],
    ["pegs count --board english --node-limit 10 </dev/null", 3, /node_limit/],
  ];
  for (const [words, status, said] of cases) {
    const done = sh(`puzzled ${words}`, "S#\n#G\n");
    assert.deepEqual([done.status, done.out === "" || status !== 2], [status, true], `${words}: ${done.err}`);
    assert.match(done.err, said, words);
  }
  assert.equal(JSON.parse(sh("puzzled maze solve --json", "").out).code, "empty_body");
});

test("a guess is said on standard error, for a picture too", (t) => {
  const { sh } = shellFor(t);
  assert.match(sh("puzzled maze solve", "..\n..\n").err, /^puzzled: Assumed: /);
  assert.match(sh("puzzled maze draw --solution", "..\n..\n").err, /Assumed: The start is taken/);
  assert.equal(sh("puzzled maze solve --strict", "..\n..\n").status, 2);
});

test("a file of one line has lost no line ends, and an operation needs its family", (t) => {
  const { sh } = shellFor(t);
  assert.equal(sh("puzzled maze solve", "S.G\n").status, 0);
  assert.match(sh("puzzled solve").err, /needs a family/);
});

test("-o sets the format, and a failure leaves the older file whole", (t) => {
  const { sh, folder } = shellFor(t);
  sh("printf 'S.G\\n...' >maze.txt; puzzled maze draw maze.txt -o a.png; puzzled maze draw maze.txt --output=a.TXT");
  const picture = readFileSync(`${folder}/a.png`);
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.match(readFileSync(`${folder}/a.TXT`, "utf8"), /^S.G/);
  assert.equal(sh("puzzled maze draw maze.txt --cell-size 0 -o a.png").status, 2);
  // ThreadSanitizer writes a file of its own at the start, where it can.
  assert.equal(sh("ulimit -f 0; TMPDIR=/dev/null puzzled maze draw maze.txt -o a.png").status, 2);
  assert.deepEqual(readFileSync(`${folder}/a.png`), picture);
  sh("chmod 600 a.png; ln -s a.png link.png; puzzled maze draw maze.txt --cell-size 50 -o link.png");
  assert.notDeepEqual(readFileSync(`${folder}/a.png`), picture);
  assert.equal(statSync(`${folder}/a.png`).mode & 0o777, 0o600);
  assert.deepEqual(readdirSync(folder).filter((name) => name.startsWith(".")), []);
});

test("Ctrl-C ends a search that has no limit, and leaves no draft", async (t) => {
  const { folder, env } = shellFor(t);
  const words = ["pegs", "count", "--board", "wiegleb", "--hole", "5", "-o", "count.json"];
  const child = spawn(BINARY, words, { cwd: folder, env, stdio: "ignore" });
  const files = () => readdirSync(folder).filter((name) => name !== "cache");
  await until("it has begun", () => files().length > 0);
  child.kill("SIGINT");
  assert.deepEqual([await once(child, "exit"), files()], [[null, "SIGINT"], []]);
});

test("a closed pipe ends a stream quietly", (t) => {
  const { sh } = shellFor(t);
  for (const before of ["", "trap '' PIPE;"]) {
    const { out, err } = sh(`${before} puzzled maze generate --count 1000000 | head -2`);
    assert.deepEqual([out.split("\n").length, err], [3, ""]);
  }
});

test("a terminal gets the verdict and a picture, and never a binary", (t) => {
  const { onTerminal, folder } = shellFor(t);
  writeFileSync(`${folder}/maze.json`, JSON.stringify({ grid: ["S.#", "#.G"], include: ["moves"] }));
  assert.match(onTerminal("NO_COLOR=1 puzzled maze solve maze.json"), /^Solved in 3 steps, proven optimal\.\n.*\nS\*#\n#\*G\n[^]*moves: R D R\n/);
  assert.ok(onTerminal("puzzled maze solve maze.json").startsWith("\x1b[1;32mSolved"));
  assert.match(onTerminal("NO_COLOR=1 puzzled sliding verify --tiles 123x46758 --moves RUU"), /^Not solved\. .*\n1 \. 3\n/);
  assert.equal(JSON.parse(onTerminal("puzzled maze solve maze.json --json")).steps, 3);
  assert.match(onTerminal("puzzled maze generate --width 2 --seed 1"), /^#####\n[^]*seed: 1\n/);
  assert.match(onTerminal("puzzled maze draw --grid S.G"), /^S\.G$/m);
  assert.match(onTerminal("puzzled maze draw --grid S.G --format png"), /^puzzled: .*Save it with -o/);
  assert.match(onTerminal("puzzled pegs count --board wiegleb --hole 5 --time-limit-ms 900 >/dev/null"), /\[#+ *\] \d+%/);
});

test("every command's help describes its fields, and its example works", (t) => {
  const { sh } = shellFor(t);
  const [overview, manual] = [sh("puzzled --help").out, sh("puzzled --man").out];
  for (const command of operationNames.map((name) => name.replace("/", " "))) {
    assert.ok(overview.includes(`  ${command} `) && manual.includes(`.SS ${command}\n`), command);
    const example = /\nExample:\n([^]*?)\n\nFlags of/.exec(sh(`puzzled ${command} --help`).out)[1];
    const { status, err } = sh(`${example} >/dev/null`);
    assert.ok(status <= 1, `${example}: ${err}`);
  }
  assert.match(sh("puzzled help maze solve").out, /--diagonal NAME +never, no_corner_cutting/);
});

test("tables are kept in the cache, and a spoiled cache costs only time", (t) => {
  const { sh, folder } = shellFor(t);
  const solve = (before = "") => {
    const { out, err } = sh(`${before} puzzled sliding solve --goal blank_first`, "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
    assert.deepEqual([JSON.parse(out).steps, JSON.parse(out).optimal, err], [57, true, ""]);
  };
  sh("echo 123x46758 | puzzled sliding solve");
  assert.equal(sh("find cache -type f").out, "");
  solve();
  const files = readdirSync(`${folder}/cache/puzzled`).map((name) => `${folder}/cache/puzzled/${name}`);
  const smallest = files.sort((one, other) => statSync(one).size - statSync(other).size)[0];
  const whole = readFileSync(smallest);
  writeFileSync(smallest, Buffer.alloc(whole.length, 0x55));
  solve();
  assert.ok(readFileSync(smallest).equals(whole));
});
