// The list of worlds and their gardens.

import { bracketed, button, pip, row } from "samon/controls.js";
import { html } from "samon/dom.js";

/** @import { Pip, Run, WorldList, WorldRow } from "samon/types.js" */

/**
 * @param {WorldList} list
 * @param {Run} run
 */
export function drawList({ title, worlds, elsewhere, tools }, run) {
  return [
    html("h1", { dir: "auto" }, title),
    row(elsewhere, run),
    // A plain list of gardens is one world, which is named after the title.
    ...worlds.map((each) => world(each.name === title ? { ...each, name: "Gardens" } : each, run)),
    key(),
    row(tools, run),
  ];
}

/** What the marks mean. */
function key() {
  const meanings = { vermilion: "at par", grey: "at par, with help", raked: "over par" };
  const marks = Object.entries(meanings).map(([mark, meaning]) =>
    html("span", { class: `pip ${mark}` }, html("i"), meaning),
  );
  return html("p", { id: "key" }, ...marks);
}

/**
 * @param {WorldRow} world
 * @param {Run} run
 */
function world({ name, is_open, note, main, extras, fold }, run) {
  const heading = html(
    "div",
    { class: "world-heading" },
    html("h2", { dir: "auto" }, name),
    html("p", {}, ...(is_open ? [note] : bracketed(note))),
  );
  /** @param {Pip[]} pips */
  const gardens = (pips) =>
    html("div", { class: "gardens" }, ...pips.map((each) => pip(each, run, true)));
  return html(
    "section",
    { class: is_open ? "world" : "world shut" },
    heading,
    main.length > 0 ? gardens(main) : null,
    fold && button(fold, run),
    extras.length > 0 ? gardens(extras) : null,
  );
}
