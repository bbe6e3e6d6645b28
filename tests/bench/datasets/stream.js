// Streams distinct solved mazes to curl. Prints the server's processor seconds on one core, and the
// seconds that it takes on one core and on two. The client shares the server's cores.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { startServer } from "../../http/server.js";
import { untilMetric } from "../../http/service/support.js";
import { processorSeconds } from "../processes.js";

const count = Number(process.argv[2]);
const allowed = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
const cores = allowed.split(",").flatMap((range) => {
  const [first, last = first] = range.split("-").map(Number);
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
});

async function streamOn(coreCount) {
  // Children inherit the cores of this process.
  execFileSync("taskset", ["-pc", cores.slice(0, coreCount).join(), String(process.pid)]);
  const server = await startServer();
  await untilMetric(server, "puzzled_tables_complete", 1);
  const target = `${server.url}/v1/maze/generate?width=6&seed=1&count=${count}&unique&include=solution`;
  const before = processorSeconds(server.process.pid);
  const said = execFileSync("curl", ["-sf", "-d", "", "-o", "/dev/null", "-w", "%{time_total}", target]);
  const used = processorSeconds(server.process.pid) - before;
  await untilMetric(server, 'puzzled_requests_total{operation="maze/generate",outcome="ok"}', 1);
  await server.stop();
  return { used, took: Number(said) };
}

const [one, two] = [await streamOn(1), await streamOn(2)];
console.log(one.used, one.took, two.took);
