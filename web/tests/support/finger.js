// A finger on the board. Its events go through the browser's own input, as a touch screen's do.
//
// Points are in cells, from the top left corner of the sand.

import { centre } from "./gardens.js";

/** The ends of so many equal steps from one point to another. */
export function line(from, to, steps) {
  return Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  });
}

/** From the middle of each cell to the middle of the next, with only three events for each. */
export function coarsely(cells) {
  return cells.slice(1).flatMap((cell, index) => line(centre(cells[index]), centre(cell), 3));
}

/** Where the sand lies on the screen now, and the side of a cell, all in pixels. */
export function measure(page) {
  return page.evaluate(() => {
    const { left, top, width, height } = document.querySelector("#sand").getBoundingClientRect();
    // The overlay is measured in cells. The practice garden has one too, though it has no grid.
    const columns = document.querySelector("#overlay").viewBox.baseVal.width;
    return { left, top, width, height, cell: width / columns };
  });
}

/** A function from the board's points to the screen's, as the board lies now. */
export async function toScreen(page) {
  const { left, top, cell } = await measure(page);
  return ({ x, y }) => ({ x: left + x * cell, y: top + y * cell });
}

export class Finger {
  #page;
  #session;
  #toScreen;

  constructor(page) {
    this.#page = page;
  }

  async press(point) {
    this.#session ??= await this.#page.context().newCDPSession(this.#page);
    this.#toScreen = await toScreen(this.#page);
    await this.#send("touchStart", [point]);
  }

  /** The page has each event before the next is sent. */
  async move(points) {
    for (const point of points) {
      await this.#send("touchMove", [point]);
    }
  }

  /** The events come faster than frames do, so the browser hands them over in bunches. */
  async sweep(points) {
    await Promise.all(points.map((point) => this.#send("touchMove", [point])));
  }

  async lift() {
    await this.#send("touchEnd", []);
  }

  /** The system takes the touch away, as it does for an incoming call. */
  async cancel() {
    await this.#send("touchCancel", []);
  }

  async tap(cell) {
    await this.press(centre(cell));
    await this.lift();
  }

  /** Presses the first cell and drags through the rest, and does not lift. */
  async trace(cells) {
    await this.press(centre(cells[0]));
    await this.sweep(coarsely(cells));
  }

  #send(type, points) {
    const touchPoints = points.map(this.#toScreen);
    return this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
