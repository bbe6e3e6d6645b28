// The choice of which layers of a Tiled or LDtk map are walls.

import { html } from "../../page/dom.js";

/** @import {Fields, Problem} from "../../api/client.js" */
/** @import {Upload} from "../../game/family.js" */
/** @import {Maze} from "../rules/types.js" */

/**
 * A map that does not say what its walls are opens with the likeliest, since the choice of layers
 * needs something to show.
 * @param {Problem} problem
 * @returns {Fields | undefined}
 */
export const mendReading = ({ field, body }) =>
  field === "wall_layers" ? body.suggestions?.[0]?.fields : undefined;

/**
 * @param {{layers?: {name: string, wall: boolean}[]}} about
 * @param {Upload<Maze>} upload
 */
export function offerLayers({ layers }, { fields, remarks, controls, reread }) {
  if (!layers) return;
  // Layers of one name can only be chosen together.
  const names = [...new Set(layers.map(({ name }) => name))];
  const boxes = names.map((name) => {
    const box = html("input", { type: "checkbox", value: name });
    box.checked = layers.some((layer) => layer.name === name && layer.wall);
    return box;
  });
  const labels = boxes.map((box) => html("label", {}, box, box.value || "(no name)"));
  const choice = html(
    "div",
    { class: "layers", role: "group", "aria-label": "Wall layers" },
    "Wall layers:",
    ...labels,
  );
  choice.addEventListener("change", () =>
    reread({ wall_layers: boxes.filter((box) => box.checked).map((box) => box.value), terrain: {} }),
  );
  controls.push(choice);

  const wallTiles = Object.keys(fields.terrain ?? {});
  if (wallTiles.length > 0) remarks.push(`Tile number ${wallTiles.join(" and ")} is taken as a wall.`);
  else if (boxes.some((box) => box.checked)) remarks.push("Any tile on a ticked layer is a wall.");
  else remarks.push("Tick the layers that hold the walls.");
}
