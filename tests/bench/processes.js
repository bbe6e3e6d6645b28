import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/**
 * The processor time, in the program and in the kernel, of a running process's threads and children.
 *
 * @param {number} pid
 * @returns {number}
 */
export function processorSeconds(pid) {
  const ofThread = (thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8")) / 1e9;
  const children = spawnSync("pgrep", ["-P", String(pid)], { encoding: "utf8" }).stdout.split("\n").filter(Boolean);
  const parts = [...readdirSync(`/proc/${pid}/task`).map(ofThread), ...children.map(Number).map(processorSeconds)];
  return parts.reduce((sum, seconds) => sum + seconds);
}
