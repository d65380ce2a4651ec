// The board: the engine's sand on a canvas, marks over it in SVG, and a grid of words over those.

import { drawFixtures } from "samon/board/fixtures.js";
import { layOut } from "samon/board/layout.js";
import { drawBeckoning, drawFigures, drawMarks } from "samon/board/marks.js";
import { listenToPointer } from "samon/board/pointer.js";
import { byId, html, redraw, setText } from "samon/dom.js";
import { showCard } from "samon/poems.js";

/** @import { Layout } from "samon/board/layout.js" */
/** @import { Engine } from "samon/engine.js" */
/** @import { Board, Garden, Marks, Run, Send } from "samon/types.js" */

export class BoardView {
  #engine;
  #run;
  #canvas = /** @type {HTMLCanvasElement} */ (byId("sand"));
  #cell = 1;
  /** What the board was last laid out for. */
  #laidOutFor = "";

  /**
   * @param {Engine} engine
   * @param {Send} send
   * @param {Run} run
   */
  constructor(engine, send, run) {
    this.#engine = engine;
    this.#run = run;
    listenToPointer(byId("board"), (event) => this.#locate(event), send);
  }

  focus() {
    byId("grid").focus({ preventScroll: true });
  }

  /** Has the next `show` lay everything out, and draw all the sand. */
  forget() {
    this.#laidOutFor = "";
  }

  /** @param {Garden} garden */
  show({ board, marks, card }) {
    const layout = layOut(board, byId("stage").clientWidth);
    const subject = JSON.stringify([board.layout, layout]);
    const isNew = subject !== this.#laidOutFor;
    if (isNew) {
      this.#laidOutFor = subject;
      this.#place(board, layout);
    }
    this.#paint(layout, isNew);

    const wall = layout.wall / layout.cell;
    redraw(byId("fixtures"), { board, wall }, () => drawFixtures(board, wall));
    showMarks(marks, board);
    describeCells(marks.cells, board);
    showCard(card, layout.cell, this.#run);
    byId("board").classList.toggle("waiting", marks.monk !== null && marks.walk.length === 0);
    byId("board").classList.toggle("raking", marks.is_raking);
    byId("board").classList.toggle("fading", card?.is_fading ?? false);
  }

  /** @param {PointerEvent} event */
  #locate(event) {
    const sand = this.#canvas.getBoundingClientRect();
    return {
      x: (event.clientX - sand.left) / this.#cell,
      y: (event.clientY - sand.top) / this.#cell,
    };
  }

  /**
   * @param {Board} board
   * @param {Layout} layout
   */
  #place({ rows, columns }, { cell, margins }) {
    this.#cell = cell;
    const style = byId("board").style;
    style.setProperty("--sand-width", `${columns * cell}px`);
    style.setProperty("--sand-height", `${rows * cell}px`);
    style.padding = `${margins.N}px ${margins.E}px ${margins.S}px ${margins.W}px`;
    byId("overlay").setAttribute("viewBox", `0 0 ${columns} ${rows}`);
  }

  /**
   * @param {Layout} layout
   * @param {boolean} isNew
   */
  #paint({ pixelsPerCell }, isNew) {
    const { image, changed } = this.#engine.paint(pixelsPerCell);
    const context = this.#canvas.getContext("2d");
    if (isNew) {
      this.#canvas.width = image.width;
      this.#canvas.height = image.height;
      context?.putImageData(image, 0, 0);
    } else if (changed) {
      const { left, top, right, bottom } = changed;
      context?.putImageData(image, 0, 0, left, top, right - left, bottom - top);
    }
  }
}

/**
 * @param {Marks} marks
 * @param {Board} board
 */
function showMarks(marks, board) {
  const { monk, rake, guide, beckoning } = marks;
  const { walk, pointed, fouled, sketch, way_back, cut_off, preview } = marks;
  redraw(byId("marks"), { walk, pointed, fouled, sketch, way_back, cut_off, preview }, drawMarks);
  redraw(byId("figures"), { monk, rake, guide }, drawFigures);
  // The layout is part of it so that the ring pulses anew in each garden.
  const call = beckoning && monk && { ...beckoning, monk, layout: board.layout };
  redraw(byId("beckoning"), call, drawBeckoning);
  setText(byId("whereabouts"), marks.whereabouts);
}

/**
 * The cells are kept from step to step and only renamed, so that a screen reader keeps its place.
 * @param {string[]} labels
 * @param {Board} board
 */
function describeCells(labels, { columns }) {
  const grid = byId("grid");
  redraw(grid, { rows: labels.length / columns, columns }, ({ rows }) => {
    const cells = () => Array.from({ length: columns }, () => html("div", { role: "gridcell" }));
    return Array.from({ length: rows }, () => html("div", { role: "row" }, ...cells()));
  });
  grid.querySelectorAll("[role=gridcell]").forEach((cell, index) => {
    if (cell.getAttribute("aria-label") !== labels[index]) {
      cell.setAttribute("aria-label", labels[index]);
    }
  });
}
