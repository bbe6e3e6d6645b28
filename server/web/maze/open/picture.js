// A maze in a photo, a scan or a screenshot, whose answer is shown on the picture itself.

import { Problem } from "../../api/client.js";
import { isMadeOfRooms } from "../../grid/draw/ground.js";
import { button } from "../../page/dom.js";
import { ask } from "../../page/exchange.js";

/** @import {Fields} from "../../api/client.js" */
/** @import {Upload} from "../../game/family.js" */
/** @import {GridMaze, Maze} from "../rules/types.js" */

const FORMS = ["png", "jpeg", "webp", "gif", "bmp"];

/** A picture this small is a grid with a pixel for each cell, and looks better drawn as one. */
const SMALL_SIDE = 64;

/** @type {WeakSet<File>} the pictures that the user would rather play as a grid of rooms */
const wantedAsGrid = new WeakSet();

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function dataUrlOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(new Problem("The file could not be read.")));
    reader.readAsDataURL(blob);
  });
}

/**
 * Only solve gives the pixels of a square maze, and only solve refuses a picture that is too
 * unclear for its answer to be trusted.
 * @param {Upload<Maze>} upload
 * @param {AbortSignal} signal
 * @returns {Promise<GridMaze | undefined>} none where the ends cannot even be guessed
 */
async function solvePicture({ file, fields, remarks }, signal) {
  const solve = (/** @type {Fields} */ ends) =>
    ask({ op: "maze/solve", fields: { ...fields, ...ends, include: "grid" }, file }, signal);
  try {
    return await solve({});
  } catch (error) {
    if (!(error instanceof Problem) || error.body.code !== "missing_field") throw error;
    const [likeliest] = error.body.suggestions ?? [];
    if (!likeliest) return undefined;
    remarks.push("Its marks and openings do not make two ends, so the likeliest were taken.");
    return solve(likeliest.fields);
  }
}

/**
 * @param {any} reply of read
 * @param {Upload<Maze>} upload
 * @param {AbortSignal} signal
 * @returns {Promise<GridMaze | undefined>} none where the grid of the reply is the one to show
 */
export async function traceMaze(reply, upload, signal) {
  const { file, controls, reread } = upload;
  if (!FORMS.includes(reply.about.form)) return undefined;
  const image = await dataUrlOf(new Blob([file], { type: `image/${reply.about.form}` }));
  const picture = Object.assign(new Image(), { src: image });
  await picture.decode().catch(() => {});
  const { naturalWidth: width, naturalHeight: height } = picture;
  const isOfPixels = reply.grid.length === height && reply.grid[0].length === width;
  if (Math.max(width, height) <= SMALL_SIDE || (isOfPixels && isMadeOfRooms(reply.grid))) {
    return undefined;
  }

  const offer = (/** @type {string} */ label, /** @type {"add" | "delete"} */ change) => {
    const switchOver = () => {
      wantedAsGrid[change](file);
      reread({});
    };
    controls.push(button(label, switchOver));
  };
  if (wantedAsGrid.has(file)) return void offer("Show the picture", "delete");

  const traced = await solvePicture(upload, signal);
  if (!traced?.grid) {
    return isOfPixels ? { grid: reply.grid, start: reply.start, goal: reply.goal, image } : undefined;
  }
  if (!isOfPixels) offer("Play it as a grid", "add");
  return { grid: traced.grid, start: traced.start, goal: traced.goal, image };
}
