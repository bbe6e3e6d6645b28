import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import test from "node:test";

import { BINARY, cleanEnvironment } from "../server.js";
import { metric, serverFor } from "./support.js";

function folderWith(t, files) {
  const folder = mkdtempSync(`${tmpdir()}/puzzled-maps-`);
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(`${folder}/older`);
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
  return folder;
}

test("every file of --maps is a map, under its name", async (t) => {
  const files = { "town.v2.txt": "S#G\n...\n", "copy.txt": "S#G\n...\n", ".hidden": "?" };
  const { api } = await serverFor(t, "--maps", folderWith(t, files));
  for (const map of ["town.v2", "copy"]) assert.equal((await api.post("maze/solve", { map })).body.steps, 4);
});

test("a file that cannot be kept stops the start, and is named", (t) => {
  for (const [files, cause] of [
    [{ "a.txt": "..\n..\n", "b.json": '{"grid": [' }, /b\.json: /],
    [{ "a.json": '{"grid": [".."]}', "a.txt": "..\n..\n" }, /a\.txt: Another file/],
    [{ "a.json": '{"rows": 2000, "cols": 2000}' }, /a\.json: .*--map-cache-mb/],
  ]) {
    const flags = ["--port", "0", "--tables", "small", "--map-cache-mb", "1", "--maps", folderWith(t, files)];
    const { status, stderr } = spawnSync(BINARY, flags, { encoding: "utf8", env: cleanEnvironment(), timeout: 60_000 });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test("clients that retry after a 404 are all answered while their maps evict one another", async (t) => {
  const server = await serverFor(t, "--map-cache-mb", "1");
  const ends = { start: [0, 0], goal: [149, 149], include: [] };
  const play = async (player) => {
    const whole = { ...ends, rows: 150, cols: 150, walls: [[9, 9 + player]], prepare: true };
    for (let round = 0, map = "none yet"; round < 10; round++) {
      let reply = await server.api.post("maze/solve", { ...ends, map });
      if (reply.body.code === "unknown_map") reply = await server.api.post("maze/solve", whole);
      assert.equal(reply.body.steps, 298);
      map = reply.body.map ?? map;
    }
  };
  await Promise.all(Array.from({ length: 8 }, (_, player) => play(player)));
  assert.ok((await metric(server, "puzzled_map_cache_evictions_total")) > 0);
  assert.ok((await metric(server, "puzzled_map_cache_bytes")) <= 1 << 20);
});
