// How large the board is, and where its sand lies within it. Lengths here are in CSS pixels.

/** @import { Board, Side } from "samon/types.js" */

/**
 * @typedef {object} Layout
 * @property {number} cell
 * @property {number} pixelsPerCell In the device's own pixels.
 * @property {number} wall
 * @property {Record<Side, number>} margins From each edge of the sand to the edge of the board.
 */

const WALL = 6;
const LARGEST_CELL = 92;
const SMALLEST_CELL = 8;

/** The room beyond the wall for the waiting monk, and for a side gate's arrow, in cells. */
const GATEWAY = 0.62;
const WAY_OUT = 0.34;

/** The style sheet puts the panel beside the board under the same condition. */
const IS_WIDE = matchMedia("(min-width: 560px) and (min-aspect-ratio: 5/4)");

/** The height that the header and the heading take, and that the status and first buttons need. */
const ABOVE = 112;
const BELOW = 140;

/**
 * @param {Board} board
 * @param {number} width The room that there is across.
 * @returns {Layout}
 */
export function layOut(board, width) {
  // Unlike `innerHeight`, this stays the same when a phone's address bar slides away.
  const screen = document.documentElement.clientHeight;
  const height = IS_WIDE.matches ? screen - 56 : Math.max(screen - ABOVE - BELOW, 240);

  const beyond = { N: 0, E: 0, S: 0, W: 0 };
  if (board.side_gate) {
    beyond[board.side_gate[2]] = WAY_OUT;
  }
  if (board.gate) {
    beyond[board.gate[2]] = GATEWAY;
  }
  const across = (width - 2 * WALL) / (board.columns + beyond.E + beyond.W);
  const down = (height - 2 * WALL) / (board.rows + beyond.N + beyond.S);
  const fitting = Math.max(Math.min(across, down, LARGEST_CELL), SMALLEST_CELL);

  // A cell is a whole number of the device's pixels, so that the sand is never stretched.
  const pixelsPerCell = Math.floor(fitting * devicePixelRatio);
  const cell = pixelsPerCell / devicePixelRatio;
  /** @param {Side} side */
  const margin = (side) => WALL + Math.floor(beyond[side] * cell);
  return {
    cell,
    pixelsPerCell,
    wall: WALL,
    margins: { N: margin("N"), E: margin("E"), S: margin("S"), W: margin("W") },
  };
}
