// Buttons and pips, as the engine describes them.

import { html } from "samon/dom.js";

/** @import { Button, Command, Pip, Run } from "samon/types.js" */

/**
 * @param {HTMLElement} element
 * @param {Command} command
 * @param {Run} run
 */
function wired(element, command, run) {
  element.dataset.does = JSON.stringify(command);
  element.addEventListener("click", () => run(command));
  return element;
}

/**
 * @param {Button} button
 * @param {Run} run
 */
export function button(
  { label, is_costly, tip, command, is_enabled, is_primary, is_pressed },
  run,
) {
  const attributes = {
    type: "button",
    class: is_primary ? "primary" : null,
    title: tip,
    disabled: is_enabled ? null : "",
    "aria-pressed": is_pressed,
  };
  const element = html("button", attributes, label);
  if (is_costly) {
    // The tip tells a screen reader the same, and the button's name stays as it was.
    element.append(html("small", { "aria-hidden": "true" }, "for a grey seal"));
  }
  return wired(element, command, run);
}

/**
 * @param {Button[]} buttons
 * @param {Run} run
 */
export function row(buttons, run) {
  return html("div", { class: "row" }, ...buttons.map((each) => button(each, run)));
}

/**
 * A garden as a small mark. Seals are square and other rakings round, so shape tells them apart.
 * @param {Pip} pip
 * @param {Run} run
 * @param {boolean} showsName
 */
export function pip({ name, mark, tip, is_current, command }, run, showsName) {
  const attributes = {
    type: "button",
    class: `pip ${mark}`,
    title: tip,
    "aria-label": name,
    "aria-current": is_current ? "true" : null,
  };
  const caption = showsName ? html("span", { dir: "auto" }, name) : null;
  return wired(html("button", attributes, html("i"), caption), command, run);
}

/**
 * The game's own words to the player are set in square brackets.
 * @param {string} words
 */
export function bracketed(words) {
  return [html("span", { class: "bracket" }, "["), words, html("span", { class: "bracket" }, "]")];
}
