// Doors, keys, portals, waypoints and one-way cells, lettered as the server draws them.

import { holds } from "../../grid/cells.js";
import { placeMark } from "../../grid/draw/marks.js";
import { svg } from "../../page/dom.js";

/** @import {Cell} from "../../grid/cells.js" */
/** @import {Point} from "../../grid/layouts.js" */
/** @import {GridMaze, Pending} from "../rules/types.js" */

const DISC = "M-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0";

/** @type {Record<string, string>} */
const OUTLINES = {
  door: "M-.46-.46h.92v.92h-.92z",
  key: "M.16-.07a.31 .31 0 1 0 0 .14h.1v.2h.09v-.1h.05v.1h.09v-.34z",
  portal: DISC,
  "portal-end": DISC,
  waypoint: "M0-.48 .48 0 0 .48-.48 0z",
  "one-way": "",
};

/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→", UL: "↖", UR: "↗", DL: "↙", DR: "↘" };

/** @param {number} index */
const letterOf = (index) => String.fromCharCode("A".charCodeAt(0) + (index % 26));

/**
 * @param {GridMaze} maze
 * @param {Pending} pending whatever is not in it is shown as done
 * @param {(cell: Cell) => Point} pointOf
 */
export function createSigns(
  { doors = [], portals = [], one_way = [], via = [], visit = [] },
  pending,
  pointOf,
) {
  /** @type {(kind: string, cell: Cell, text: string, isDone?: boolean) => SVGElement} */
  const sign = (kind, cell, text, isDone = false) => {
    const parts = [svg("path", { d: OUTLINES[kind] }), svg("text", {}, text)];
    return placeMark(
      svg("g", { class: `mark sign ${kind}${isDone ? " done" : ""}` }, ...parts),
      pointOf(cell),
    );
  };
  const keys = [...new Set(doors.map(({ key }) => String(key)))];
  return [
    ...doors.flatMap((door) => {
      const [letter, isDone] = [letterOf(keys.indexOf(String(door.key))), !pending.doors?.includes(door)];
      return [sign("door", door.cell, letter, isDone), sign("key", door.key, letter, isDone)];
    }),
    ...portals.flatMap(({ from, to, both_ways }, index) => {
      const letter = letterOf(index).toLowerCase();
      return [sign(both_ways ? "portal" : "portal-end", to, letter), sign("portal", from, letter)];
    }),
    ...one_way.map(({ cell, moves }) =>
      sign("one-way", cell, moves.map((move) => ARROWS[move]).join("") || "×"),
    ),
    ...via.map((cell, index) =>
      sign("waypoint", cell, `${index + 1}`, index < via.length - (pending.via?.length ?? 0)),
    ),
    ...visit.map((cell) => sign("waypoint", cell, "", !holds(pending.visit ?? [], cell))),
  ];
}
