// Everything round the board: the heading, what the game says, the seal, the chart and the buttons.

import { bracketed, button, pip, row } from "samon/controls.js";
import { byId, html, redraw, setText } from "samon/dom.js";
import { drawList } from "samon/list.js";
import { drawScroll, verse } from "samon/poems.js";

/** @import { Chart, Garden, Run, View } from "samon/types.js" */

/**
 * @param {View} view
 * @param {Run} run
 */
export function showPanel(view, run) {
  byId("main").dataset.screen = view.screen;
  byId("main").dataset.phase = view.garden?.phase ?? "";
  redraw(byId("menu"), view.menu, (buttons) => buttons.map((each) => button(each, run)));
  redraw(byId("status"), view.status || null, bracketed);
  byId("status").classList.toggle("warning", view.is_warning);
  redraw(byId("trouble"), view.trouble, bracketed);
  redraw(byId("offers"), view.offers, (buttons) => buttons.map((each) => button(each, run)));
  redraw(byId("seal"), view.garden?.seal ?? null, drawSeal);
  redraw(byId("list"), view.list, (list) => drawList(list, run));
  redraw(byId("scroll"), view.scroll, (scroll) => drawScroll(scroll, run));
  if (view.garden) {
    showGarden(view.garden, run);
  }
}

/**
 * @param {Garden} garden
 * @param {Run} run
 */
function showGarden(garden, run) {
  setText(byId("place"), garden.place);
  setText(byId("name"), garden.name);
  setText(byId("intro"), garden.intro);
  setText(byId("rules"), garden.rules.join(" "));
  redraw(byId("score"), garden.score, ({ turns, par, tip }) => [
    html(
      "span",
      { class: "turns" },
      html("b", {}, String(turns)),
      turns === 1 ? " turn" : " turns",
    ),
    " ",
    html("span", { class: "par", title: tip }, "par ", html("b", {}, String(par))),
  ]);
  redraw(byId("chart"), garden.chart, drawChart);
  redraw(byId("buttons"), garden.buttons, (rows) => rows.map((buttons) => row(buttons, run)));
  redraw(byId("motto"), garden.motto, (poem) => [verse(poem, true)]);
  redraw(byId("pips"), garden.pips, (pips) => pips.map((each) => pip(each, run, false)));
  redraw(byId("assists"), garden.assists, (buttons) => buttons.map((each) => button(each, run)));
}

/** @param {"vermilion" | "grey"} ink */
function drawSeal(ink) {
  const attributes = {
    role: "img",
    class: ink,
    lang: "ja",
    "aria-label": ink === "grey" ? "Grey seal" : "Vermilion seal",
    title: "The abbot's seal says “stillness”. It is given for a raking at par.",
  };
  return [html("span", attributes, "静")];
}

/** @param {Chart} chart */
function drawChart({ bars, label }) {
  const yours = bars.findIndex((bar) => bar.is_yours);
  const columns = bars.map((bar, index) => {
    // Par and the player's own bar are always numbered. Other numbers keep clear of those.
    const isClear = index > 1 && Math.abs(index - yours) > 1;
    const isNumbered = index === 0 || bar.is_yours || (isClear && bar.turns % 5 === 0);
    const fill = html("i");
    fill.style.height = `${100 * bar.height}%`;
    const classes = [index === 0 ? "at-par" : "", bar.is_yours ? "yours" : ""];
    const number = html("span", {}, isNumbered ? String(bar.turns) : "");
    return html("div", { class: classes.join(" "), title: bar.tip }, fill, number);
  });
  return [html("div", { role: "img", "aria-label": label }, ...columns)];
}
