// A picture or text whose dark part Generate fills with a maze.

import { generate } from "../game/actions.js";
import { button, html } from "../page/dom.js";
import { fileButton } from "../page/files.js";
import { inputsOf } from "../page/form.js";
import { restrictGenerator } from "./generator.js";

/** @import {MazeTable} from "./rules/types.js" */

// Enough rooms for an outline to be recognised.
const SHAPE_WIDTH = "40";

/**
 * @param {MazeTable} table
 * @returns {HTMLElement[]} a button to choose the shape, and its name until it is removed
 */
export function createShapeControls(table) {
  const [width, height] = inputsOf(table.generator);
  const plainSize = [width.value, height.value];
  const name = html("span");
  const chip = html("div", { class: "chip", hidden: "" }, name);

  const setShape = (/** @type {File | undefined} */ file) => {
    name.textContent = `Shape: ${file?.name}`;
    chip.hidden = !file;
    table.shape = file;
    // Without a height, the shape keeps its proportions.
    [width.value, height.value] = file ? [SHAPE_WIDTH, ""] : plainSize;
    restrictGenerator(table);
    generate(table);
  };
  const shapeButton = fileButton("Fill a shape…", setShape);
  chip.append(
    button("Remove", () => {
      setShape(undefined);
      shapeButton.querySelector("button")?.focus();
    }),
  );
  return [shapeButton, chip];
}
