// Keeps each game and its edits across a reload, in the storage of this tab alone.

/** @import {Snapshot} from "./game.js" */
/** @import {AnyTable} from "./table.js" */

// Browsers allow about five million characters in all, and the largest maze takes four.
const HISTORY_CHARACTERS = 200_000;

/** @param {AnyTable} table */
const keyOf = ({ family }) => `puzzled:${location.pathname}:${family.name}`;

/**
 * @param {Snapshot<unknown, unknown>[]} snapshots
 * @returns as many of the latest as there is room for
 */
function latestOf(snapshots) {
  let [first, size] = [snapshots.length, 0];
  while (first > 0 && (size += JSON.stringify(snapshots[first - 1]).length) <= HISTORY_CHARACTERS) first--;
  return snapshots.slice(first);
}

/** @param {AnyTable} table */
function save(table) {
  const { snapshot, past, future } = table.game;
  const whole = { now: snapshot, past: latestOf(past), future: latestOf(future) };
  const puzzle = table.family.toLink?.(snapshot.puzzle) ?? snapshot.puzzle;
  const bare = { now: { puzzle, moves: [], position: 0, solverMoves: 0 }, past: [], future: [] };
  for (const stored of [whole, bare]) {
    try {
      // First, so that an older game cannot come back in the place of one that does not fit.
      sessionStorage.removeItem(keyOf(table));
      return sessionStorage.setItem(keyOf(table), JSON.stringify(stored));
    } catch {
      // Storage is full, or switched off.
    }
  }
}

/** @param {AnyTable} table */
function load(table) {
  const { game } = table;
  const fresh = game.snapshot;
  try {
    const { now, past, future } = JSON.parse(sessionStorage.getItem(keyOf(table)) ?? "");
    if (![now, ...past, ...future].every(({ puzzle }) => game.rules.isPuzzle(puzzle))) return;
    Object.assign(game, { past, future }).restore(now);
  } catch {
    // Nothing is stored, or nothing that this release can use.
    Object.assign(game, { past: [], future: [] }).restore(fresh);
  }
}

/** @param {AnyTable[]} tables */
export function keepAcrossReloads(tables) {
  tables.forEach(load);
  // A phone may discard a hidden tab with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && tables.forEach(save));
  addEventListener("pagehide", () => tables.forEach(save));
}
