// Passes a finger or a mouse on to the engine, which decides what it means.

/** @import { Point, Send } from "samon/types.js" */

/**
 * @param {HTMLElement} board It takes the presses.
 * @param {(event: PointerEvent) => Point} locate Says where an event is, in cells.
 * @param {Send} send
 */
export function listenToPointer(board, locate, send) {
  /** The pointer that is drawing. A second finger is ignored. @type {number | null} */
  let drawing = null;

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) {
      return;
    }
    drawing = event.pointerId;
    // The grip then survives leaving the board, or the window.
    board.setPointerCapture(event.pointerId);
    send({ press: { at: locate(event) } });
  });

  board.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drawing) {
      return;
    }
    // A browser reports one move for each frame, but remembers the bends in between.
    const moves = event.getCoalescedEvents?.() ?? [];
    send({ drag: { through: [...moves, event].map(locate) } });
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId === drawing) {
      drawing = null;
      send("release");
    }
  };
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
  // Chromium takes a quick stroke for a fling, though nothing scrolls, and spends the next tap on
  // stopping it.
  board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  // A finger that rests to think must not bring up a menu.
  board.addEventListener("contextmenu", (event) => {
    if (drawing !== null) {
      event.preventDefault();
    }
  });
}
