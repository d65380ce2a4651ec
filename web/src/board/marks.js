// What changes on the board: the route, the abbot's marks, the monk and his rake.

import { centre, circle, line, squares } from "samon/board/shapes.js";
import { svg } from "samon/dom.js";

/** @import { Cell, Marks, Point } from "samon/types.js" */

/**
 * The monk is an ensō: one brushed circle, which comes down heavy and lifts before it closes.
 * This is its outline, round the outside and back along the inside.
 */
const ENSO = (() => {
  const PIECES = 40;
  /**
   * @param {number} piece
   * @param {number} outward
   */
  const edge = (piece, outward) => {
    const share = piece / PIECES;
    const angle = 2 + 5.8 * share;
    // The brush lands round, so the stroke swells over its first few pieces.
    const width = (0.062 - 0.05 * share) * Math.min(1, 0.45 + 8 * share);
    const radius = 0.25 + outward * width;
    return `${(radius * Math.cos(angle)).toFixed(4)} ${(radius * Math.sin(angle)).toFixed(4)}`;
  };
  const pieces = [...Array(PIECES + 1).keys()];
  const outside = pieces.map((piece) => edge(piece, 1));
  const inside = pieces.map((piece) => edge(PIECES - piece, -1));
  return `M${[...outside, ...inside].join("L")}z`;
})();

/** @param {Pick<Marks, "walk" | "pointed" | "fouled" | "sketch" | "way_back" | "cut_off" | "preview">} marks */
export function drawMarks({ walk, pointed, fouled, sketch, way_back, cut_off, preview }) {
  return [
    ...preview.map((points) => line("preview", points)),
    line("route", walk.map(centre)),
    hatching(cut_off),
    squares("pointed", pointed, 0.08),
    squares("fouled", fouled, 0.08),
    sketch && sketchedGroove(sketch),
    way_back && circle("way-back", centre(way_back), 0.38),
  ];
}

/** @param {Cell[]} cells */
function hatching(cells) {
  let path = "";
  for (const [row, column] of cells) {
    for (const reach of [0.25, 0.5, 0.75, 1]) {
      path += `M${column} ${row + reach}l${reach} ${-reach}`;
      path += `M${column + 1} ${row + 1 - reach}l${-reach} ${reach}`;
    }
  }
  return svg("path", { class: "cut-off", d: path });
}

/**
 * An arrow from one cell's middle to the next one's.
 * @param {[Point, Point]} step
 */
function sketchedGroove([from, to]) {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: "sketch",
    d: "M.38 0H1.1M.92 -.16L1.1 0L.92 .16",
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
}

/** @param {Pick<Marks, "monk" | "rake" | "guide">} figures */
export function drawFigures({ monk, rake, guide }) {
  return [
    rake && line("rake-handle", rake.pose.handle),
    rake && line("rake-bar", rake.pose.bar),
    monk && svg("path", { class: "monk", d: ENSO, transform: `translate(${monk.x} ${monk.y})` }),
    guide && circle("fingertip", guide, 0.36),
  ];
}

/**
 * A ring that pulses round the waiting monk, and perhaps a fingertip that shows the drag.
 * @param {{ monk: Point, finger: [Point, Point] | null }} beckoning
 */
export function drawBeckoning({ monk, finger }) {
  const ring = circle("ring", monk, 0.34);
  if (!finger) {
    return [ring];
  }
  const [from, to] = finger;
  const fingertip = circle("fingertip dragging", from, 0.3);
  // Inside the SVG, a CSS pixel is one of its own units.
  fingertip.style.setProperty("--dragged", `translate(${to.x - from.x}px, ${to.y - from.y}px)`);
  return [ring, fingertip];
}
