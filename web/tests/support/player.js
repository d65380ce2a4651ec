// One tab of the game: what a player can do in it, and what they can see.

import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { Finger } from "./finger.js";
import { intendedMoves, movesAlong, named, wayIn } from "./gardens.js";
import { CAMPAIGN } from "./pages.js";

export const ARROWS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };

/** Runs in the page: opens a garden from the list, whatever world or fold it is behind. */
function chooseFromList(name) {
  const buttons = () => [...document.querySelectorAll("#menu button, #list button")];
  const find = (label) => buttons().find((button) => label.test(button.textContent));
  const pip = () => buttons().find((button) => button.ariaLabel === name);
  if (find(/^Gardens$/).ariaPressed === "false") {
    find(/^Gardens$/).click();
  }
  if (!pip() && find(/^Open all worlds$/)?.ariaPressed === "false") {
    find(/^Open all worlds$/).click();
  }
  while (!pip()) {
    find(/^\+\d+ more$/).click();
  }
  pip().click();
  return document.querySelector("main").dataset.phase;
}

export class Player {
  #site;

  /** @param site The address of the folder of pages, with its last slash. */
  constructor(page, site) {
    this.page = page;
    this.#site = site;
    this.finger = new Finger(page);
    this.status = page.getByRole("status");
    this.name = page.locator("#name");
    this.score = page.locator("#score");
    this.grid = page.getByRole("grid");
    this.card = page.locator("#card");
    this.seal = page.getByRole("img", { name: /seal$/ });
    this.warning = page.locator("#status.warning");
  }

  address(file = CAMPAIGN) {
    return this.#site + file;
  }

  /** Loads a page from nothing, even if only its fragment differs from the one that is open. */
  async load(file = CAMPAIGN, fragment = "") {
    if (this.page.url() !== "about:blank") {
      await this.page.goto("about:blank");
    }
    await this.page.goto(this.address(file) + fragment);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  async #started() {
    await this.page.locator("#waiting").waitFor({ state: "hidden" });
  }

  /** Loads the campaign, and goes to one of its gardens. */
  async begin(name) {
    await this.load();
    await this.open(name);
    return named(name);
  }

  /** Goes to a garden by a short cut, and skips any demonstration. */
  async open(name) {
    const phase = await this.page.evaluate(chooseFromList, name);
    if (phase === "demonstrating") {
      await this.keys("Enter");
    }
  }

  /** Changes the address's fragment, as a click on a link to the open page does. */
  async follow(fragment) {
    await this.page.evaluate((fragment) => {
      // The game's listener is older than this one, so it has run by then.
      const heard = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = fragment;
      return heard.then(() => {});
    }, fragment);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
    }
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async step(moves) {
    await this.keys(...[...moves].map((move) => ARROWS[move]));
  }

  /** Comes in from the gateway, and walks by the arrow keys. */
  async walkIn(garden, moves = intendedMoves(garden)) {
    await this.step(wayIn(garden) + moves);
  }

  /** Walks the open garden of the campaign, and skips the reveal. */
  async rake(garden, moves) {
    await this.walkIn(garden, moves);
    await this.keys("Enter");
    await this.expectPhase("raked");
  }

  async openAndRake(name) {
    await this.open(name);
    await this.rake(named(name));
  }

  /** Walks the open daily garden, commits the walk, and skips the reveal. */
  async rakeTheDay(garden) {
    await this.walkIn(garden);
    await this.press("Rake");
    await this.keys("Enter");
    await this.expectPhase("raked");
  }

  /** Lets time pass, with every frame and timer in it. */
  async wait(milliseconds) {
    await this.page.clock.runFor(milliseconds);
  }

  /** Lets time pass with no frames drawn. Whatever was due happens once, at the end. */
  async skip(milliseconds) {
    await this.page.clock.fastForward(milliseconds);
  }

  /** A browser with no window never hides a page, so this only tells the page that it has. */
  async setHidden(isHidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** Presses a button that copies a text, and reads the text from the clipboard. */
  async copy(button) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.bringToFront();
    await this.press(button);
    await expect(this.status).toContainText("Copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The fragment of the link that a button copies, with its "#". */
  async copyLink(button) {
    return (await this.copy(button)).match(/#\S+$/)[0];
  }

  phase() {
    return this.page.locator("main").getAttribute("data-phase");
  }

  async expectPhase(phase) {
    await expect(this.page.locator("main")).toHaveAttribute("data-phase", phase);
  }

  async expectSeal(ink) {
    await expect(this.seal).toHaveAccessibleName(`${ink} seal`);
  }

  /** What a screen reader is told of each cell, in reading order. */
  labels() {
    return this.page.evaluate(() => {
      return [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel);
    });
  }

  /** The cells of the walk, from the gate, as the grid's labels give them. */
  async walk() {
    const cells = [];
    for (const label of await this.labels()) {
      const found = label.match(/^row (\d+), column (\d+):.*(?:footprint|raked, step) (\d+)/);
      if (found) {
        const [row, column, step] = found.slice(1).map((number) => number - 1);
        cells[step] = [row, column];
      }
    }
    return cells;
  }

  async expectWalk(cells) {
    await expect.poll(() => this.walk()).toEqual(cells);
  }

  /** `""` is the gate's cell alone, and `null` is no walk. */
  async expectMoves(moves) {
    const read = async () => {
      const cells = await this.walk();
      return cells.length === 0 ? null : movesAlong(cells);
    };
    await expect.poll(read).toBe(moves);
  }

  /** A digest of every pixel of the sand. */
  async sand() {
    const picture = await this.page.locator("#sand").evaluate((canvas) => canvas.toDataURL());
    return createHash("sha256").update(picture).digest("hex");
  }

  hash() {
    return this.page.evaluate(() => location.hash);
  }

  /** The saved progress of every campaign, as text, by its key in the browser's storage. */
  saved() {
    return this.page.evaluate(() => {
      const entries = Object.entries(localStorage);
      return Object.fromEntries(entries.filter(([key]) => key.startsWith("samon.progress.")));
    });
  }

  /** How the list, or the row of pips, describes a garden. */
  async expectMark(name, mark) {
    await expect(this.button(name)).toHaveAttribute("title", `${name}: ${mark}`);
  }

  /** By how many pixels the page is wider than the screen. */
  overflow() {
    return this.page.evaluate(() => {
      return document.documentElement.scrollWidth - document.documentElement.clientWidth;
    });
  }
}
