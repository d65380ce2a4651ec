// Small SVG shapes, measured in cells from the top left corner of the sand.

import { svg } from "samon/dom.js";

/** @import { Cell, Gate, Point } from "samon/types.js" */

/**
 * @param {Cell | Gate} cell
 * @returns {Point}
 */
export function centre([row, column]) {
  return { x: column + 0.5, y: row + 0.5 };
}

/**
 * @param {string} name Its class.
 * @param {Point[]} points
 */
export function line(name, points) {
  return svg("polyline", { class: name, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
}

/**
 * @param {string} name Its class.
 * @param {Point} at
 * @param {number} radius
 */
export function circle(name, at, radius) {
  return svg("circle", { class: name, cx: at.x, cy: at.y, r: radius });
}

/**
 * A square in each of some cells, as one shape.
 * @param {string} name Its class.
 * @param {Cell[]} cells
 * @param {number} inset How far inside its cell each one lies.
 */
export function squares(name, cells, inset = 0) {
  const side = 1 - 2 * inset;
  const outlines = cells.map(
    ([row, column]) => `M${column + inset} ${row + inset}h${side}v${side}h${-side}z`,
  );
  return svg("path", { class: name, d: outlines.join("") });
}
