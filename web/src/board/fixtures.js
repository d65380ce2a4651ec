// What stands on the board all through a round: walls, gates, the grid, bands and rings.

import { centre, circle, line, squares } from "samon/board/shapes.js";
import { svg } from "samon/dom.js";

/** @import { Board, Gate, Lane } from "samon/types.js" */

/** How far to turn something that is drawn for a south gate, in degrees. */
const TURNS = { S: 0, W: 90, N: 180, E: 270 };

/**
 * @param {Board} board
 * @param {number} wall The wall's thickness.
 */
export function drawFixtures(board, wall) {
  const checkerboard = squares("checkerboard", board.dark);
  checkerboard.setAttribute("opacity", String(board.tone));
  // It overlaps the sand by a hair, so that rounding leaves no line of paper between them.
  const overlap = wall / 10;
  const middle = (wall - overlap) / 2;
  const walls = svg("rect", {
    class: "wall",
    x: -middle,
    y: -middle,
    width: board.columns + 2 * middle,
    height: board.rows + 2 * middle,
    "stroke-width": wall + overlap,
  });
  const steppingStone = svg("ellipse", { class: "stepping-stone", cy: 0.86, rx: 0.37, ry: 0.15 });
  const wayOut = svg("path", { class: "way-out", d: `M-.17 ${0.58 + wall}h.34l-.17 .24z` });
  return [
    checkerboard,
    board.gate && grid(board),
    squares("finished", board.finished),
    ...board.lanes.map(lane),
    ...board.ripples.flatMap((stone) =>
      [0.62, 1.42].map((r) => circle("ripple", centre(stone), r)),
    ),
    board.end && circle("fixed-end", centre(board.end), 0.24),
    walls,
    board.gate && opening(board.gate, board, wall, steppingStone),
    board.side_gate && opening(board.side_gate, board, wall, wayOut),
  ];
}

/** @param {Board} board */
function grid({ rows, columns }) {
  let path = "";
  for (let row = 1; row < rows; row += 1) {
    path += `M0 ${row}h${columns}`;
  }
  for (let column = 1; column < columns; column += 1) {
    path += `M${column} 0v${rows}`;
  }
  return svg("path", { class: "grid-lines while-walking", d: path });
}

/**
 * A band is a tinted lane between two lines. A block has three, and stands apart from the next.
 * @param {Lane} lane
 */
function lane({ first, last, is_across, is_block }) {
  const length = last[0] - first[0] + (last[1] - first[1]) + 1;
  const inset = is_block ? 0.14 : 0;
  const offsets = is_block ? [-1 / 3, 0, 1 / 3] : [-0.34, 0.34];
  const lines = offsets.map((y) =>
    line("lane-line while-walking", [
      { x: inset - 0.5, y },
      { x: length - 0.5 - inset, y },
    ]),
  );
  const shade = is_block && !is_across ? "lane deep" : "lane";
  const tint = svg("rect", { class: shade, x: -0.5, y: -0.5, width: length, height: 1 });
  const { x, y } = centre(first);
  const transform = `translate(${x} ${y}) rotate(${is_across ? 0 : 90})`;
  return svg("g", { transform }, tint, ...lines);
}

/**
 * A gap in the wall.
 * @param {Gate} gate
 * @param {Board} board
 * @param {number} wall
 * @param {Element} outside What lies beyond it, drawn for a south gate whose cell is at 0, 0.
 */
function opening(gate, board, wall, outside) {
  const gap = svg("rect", {
    x: -0.48,
    y: 0.5 - wall / 5,
    width: 0.96,
    height: 1.3 * wall,
    fill: `rgb(${board.sand.join(" ")})`,
  });
  const { x, y } = centre(gate);
  return svg("g", { transform: `translate(${x} ${y}) rotate(${TURNS[gate[2]]})` }, gap, outside);
}
