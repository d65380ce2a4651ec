// Poems: the card that is laid over a raked garden, and the scroll of those that have been earned.

import { bracketed, button } from "samon/controls.js";
import { byId, html, redraw } from "samon/dom.js";

/** @import { Poem, PoemCard, Run, Scroll } from "samon/types.js" */

/** The sizes of type on the card, in pixels. It shrinks until the poem fits inside its garden. */
const LARGEST_TYPE = 20;
const SMALLEST_TYPE = 8;

/** A longer phrase of Japanese is cut into columns of equal length. */
const LONGEST_COLUMN = 11;

/** The player's last choice holds for the poems that follow. */
let showsOriginal = false;

/**
 * @param {Poem} poem
 * @param {boolean} withOriginal
 */
export function verse({ translation, japanese, poet, source }, withOriginal) {
  const lines = translation.split("\n").map((line) => html("p", { dir: "auto" }, line));
  const english = html("div", { class: "english" }, ...lines, html("p", { class: "poet" }, poet));
  // A poem that has no translation yet shows what it has.
  if (!withOriginal && translation.trim() !== "") {
    return html("div", { class: "verse" }, english);
  }
  english.append(html("p", { class: "source" }, source));
  const phrases = columns(japanese).map((column) => html("p", {}, column));
  const original = html("div", { class: "japanese", lang: "ja" }, ...phrases);
  return html("div", { class: "verse" }, english, original);
}

/**
 * Spaces part a poem's phrases, where it has any, and each phrase begins a column.
 * @param {string} japanese
 */
function columns(japanese) {
  const all = [];
  for (const phrase of japanese.trim().split(/\s+/)) {
    const letters = [...phrase];
    const length = Math.ceil(letters.length / Math.ceil(letters.length / LONGEST_COLUMN));
    for (let start = 0; start < letters.length; start += length) {
      all.push(letters.slice(start, start + length).join(""));
    }
  }
  return all;
}

/**
 * @param {PoemCard | null} card
 * @param {number} cellSize It changes when the board does.
 * @param {Run} run
 */
export function showCard(card, cellSize, run) {
  const place = byId("card-place");
  const shown = card && { poem: card.poem, tap: card.tap, hold: card.hold, showsOriginal };
  const isNew = redraw(place, shown, ({ poem, tap, hold }) => {
    const toggle = html("button", { type: "button", "aria-pressed": showsOriginal }, "Original");
    toggle.hidden = poem.japanese.trim() === "";
    toggle.addEventListener("click", (event) => {
      event.stopPropagation();
      showsOriginal = !showsOriginal;
      run(hold);
    });
    const element = html("article", { id: "card" }, verse(poem, showsOriginal), toggle);
    element.addEventListener("click", () => run(tap));
    // The sand under the card must not take the press.
    element.addEventListener("pointerdown", (event) => event.stopPropagation());
    return [element];
  });
  place.classList.toggle("shown", card !== null);

  const element = place.firstElementChild;
  if (element instanceof HTMLElement && (isNew || element.dataset.fitted !== String(cellSize))) {
    element.dataset.fitted = String(cellSize);
    fit(element);
  }
}

/** @param {HTMLElement} card */
function fit(card) {
  const verse = /** @type {HTMLElement} */ (card.firstElementChild);
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.5) {
    card.style.fontSize = `${size}px`;
    // A line is broken only once the type is small.
    card.classList.toggle("wraps", size < 14);
    if (verse.scrollWidth <= verse.clientWidth && card.scrollHeight <= card.clientHeight) {
      return;
    }
  }
}

/**
 * @param {Scroll} scroll
 * @param {Run} run
 */
export function drawScroll({ count, poems }, run) {
  const credits = new Set(poems.map(({ poem }) => poem.credit));
  return [
    html("h1", {}, "Poems"),
    html("p", { class: "note" }, ...bracketed(count)),
    ...poems.map(({ poem, garden }) => html("article", {}, button(garden, run), verse(poem, true))),
    ...[...credits].map((credit) => html("p", { class: "note" }, credit)),
  ];
}
