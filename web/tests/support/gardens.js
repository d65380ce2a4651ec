// The built-in gardens as the workbench exports them, and the geometry of walks.
//
// Moves are letters of the compass, from the gate's cell. A cell is [row, column].

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./programs.js";

const exported = (file) => JSON.parse(readFileSync(join(REPOSITORY, "exports", file), "utf8"));

export const GARDENS = exported("proto_gardens.json");
export const DAYS = exported("daily_gardens.json");

export const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };
export const OPPOSITE = { N: "S", E: "W", S: "N", W: "E" };

export function named(name) {
  const garden = GARDENS.find((each) => each.name === name);
  if (!garden) {
    throw new Error(`The campaign has no garden named ${name}.`);
  }
  return garden;
}

export function mainPath(world) {
  return GARDENS.filter((garden) => garden.world === world && !garden.extra);
}

/** The move that brings the monk in from the gateway. */
export function wayIn(garden) {
  return OPPOSITE[garden.gate[2]];
}

/** The moves along some cells. A gap between two of them shows as "?". */
export function movesAlong(cells) {
  const move = ([row, column], index) => {
    const step = [row - cells[index][0], column - cells[index][1]];
    return Object.keys(STEPS).find((side) => String(STEPS[side]) === String(step)) ?? "?";
  };
  return cells.slice(1).map(move).join("");
}

export function cellsAlong(garden, moves) {
  const cells = [garden.gate.slice(0, 2)];
  for (const move of moves) {
    const [row, column] = cells.at(-1);
    cells.push([row + STEPS[move][0], column + STEPS[move][1]]);
  }
  return cells;
}

export function intendedMoves(garden) {
  return movesAlong(garden.intended);
}

/** A cell's middle, in cells from the top left corner of the sand. */
export function centre([row, column]) {
  return { x: column + 0.5, y: row + 0.5 };
}

/** The bends of a raking, gates included. It owes nothing to the solver or the engine. */
export function bends(garden, moves) {
  const stroke = [wayIn(garden), ...moves, ...(garden.end_side ?? "")];
  return stroke.filter((move, index) => index > 0 && move !== stroke[index - 1]).length;
}
