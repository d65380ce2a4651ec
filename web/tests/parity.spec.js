// The WebAssembly in the page answers as the native engine does, in every garden. It is run here
// in Node, by the page's own loader.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { expect, test } from "@playwright/test";
import { Engine } from "../src/engine.js";
import { coarsely } from "./support/finger.js";
import { bends, centre, DAYS, GARDENS, intendedMoves, wayIn } from "./support/gardens.js";
import { CAMPAIGN, embedded, inFolder } from "./support/pages.js";
import { nativeEngine } from "./support/programs.js";
import { Random } from "./support/random.js";

/** The two builds have different sines and cosines, so their fractions may differ by this much. */
const TOLERANCE = 1e-4;

const key = (key) => ({ key: { key } });
const command = (command) => ({ command: { command } });
const arrows = (moves) => [...moves].map((arrow) => key({ arrow }));

function drag(cells) {
  return [{ press: { at: centre(cells[0]) } }, { drag: { through: coarsely(cells) } }, "release"];
}

/** A few inputs of one kind. None of them commits the day's raking. */
function fumble(garden, random) {
  const anywhere = () => ({
    x: random.between(-1, garden.rows[0].length + 1),
    y: random.between(-1, garden.rows.length + 1),
  });
  const start = garden.intended.slice(0, 1 + random.below(garden.intended.length - 1));
  const assists = ["toggle_grooves", "toggle_checkerboard", "toggle_cut_off"];
  return random.pick([
    () => arrows([random.pick("NESW"), random.pick("NESW")]),
    () => drag(start),
    () => [{ press: { at: centre(start.at(-1)) } }, { drag: { through: [anywhere()] } }, "release"],
    () => [{ press: { at: anywhere() } }, "release"],
    () => [key("ask"), command({ play: "ask_way_back" }), command({ play: "take_advice" })],
    () => [key("back")],
    () => [key("restart"), command({ play: "restore" })],
    () => [command(random.pick(assists))],
  ])();
}

/** From an open garden to its seal, by way of some mistakes and a verdict on them. */
function round(garden, random) {
  const moves = intendedMoves(garden);
  return [
    key("restart"),
    ...arrows(wayIn(garden)),
    ...Array.from({ length: 4 }, () => fumble(garden, random)).flat(),
    key("ask"),
    key("ask"),
    key("restart"),
    ...drag(garden.intended.slice(0, -1)),
    ...arrows(moves.at(-1)),
    command({ play: "rake" }),
    "tick",
    "tick",
    key("enter"),
    command("share"),
  ];
}

/** Every request, each with its garden, and whether it is the last in that garden. */
function script(campaign) {
  const random = new Random(514);
  const requests = [];
  const at = { seconds: 0, today: 0 };
  const play = (garden, inputs) => {
    for (const [index, input] of inputs.entries()) {
      // Two of these outlast the pause before a reveal, so the last tick sees the rake glide.
      at.seconds += 0.25;
      const line = JSON.stringify({ apply: { input, at } });
      requests.push({ line, garden, isLast: index === inputs.length - 1 });
    }
  };

  const start = `{"start":{"campaign":${campaign},"saved":null,"at":${JSON.stringify(at)}}}`;
  requests.push({ line: start, garden: GARDENS[0], isLast: false });
  for (const [index, garden] of GARDENS.entries()) {
    const unlock = index === 0 ? [command("toggle_open_all")] : [];
    play(garden, [...unlock, command({ open: index }), ...round(garden, random)]);
  }
  for (const [index, garden] of DAYS.entries()) {
    at.today = index;
    play(garden, [command("daily"), ...round(garden, random)]);
  }
  return requests;
}

/** Where two replies first differ, or null. */
function difference(ours, theirs, path = "reply") {
  const areObjects = [ours, theirs].every((value) => value !== null && typeof value === "object");
  if (!areObjects) {
    const areNumbers = typeof ours === "number" && typeof theirs === "number";
    const agree = ours === theirs || (areNumbers && Math.abs(ours - theirs) <= TOLERANCE);
    return agree ? null : `${path} is ${JSON.stringify(ours)}, not ${JSON.stringify(theirs)}`;
  }
  for (const name of Object.keys({ ...ours, ...theirs })) {
    const found = difference(ours[name], theirs[name], `${path}.${name}`);
    if (found) {
      return found;
    }
  }
  return null;
}

function expectRakedAtPar(garden, { view, effects }) {
  const turns = bends(garden, intendedMoves(garden));
  expect(view.garden, garden.name).toMatchObject({
    phase: "raked",
    score: { turns, par: turns },
    seal: expect.any(String),
  });
  expect(turns, garden.name).toBe(garden.par);
  expect(effects, garden.name).toContainEqual(expect.objectContaining({ type: "share" }));
}

test("both engines give the same replies, and rake all 514 gardens at par", async () => {
  test.setTimeout(300_000);
  const requests = script(embedded(inFolder(CAMPAIGN), "campaign"));
  const engine = await Engine.load(embedded(inFolder(CAMPAIGN), "engine"));
  const native = spawn(nativeEngine(), { stdio: ["pipe", "pipe", "inherit"] });
  // A test that fails stops the engine with requests still unread.
  native.stdin.on("error", () => {});
  Readable.from(requests.map(({ line }) => `${line}\n`)).pipe(native.stdin);

  let answered = 0;
  let raked = 0;
  try {
    for await (const theirs of createInterface({ input: native.stdout })) {
      const { line, garden, isLast } = requests[answered];
      answered += 1;
      const ours = engine.answer(line);
      const found = ours === theirs ? null : difference(JSON.parse(ours), JSON.parse(theirs));
      if (found) {
        throw new Error(`In ${garden.name}, the page's ${found}, after ${line.slice(0, 300)}`);
      }
      if (isLast) {
        expectRakedAtPar(garden, JSON.parse(ours));
        raked += 1;
      }
    }
  } finally {
    native.kill();
  }
  expect(answered).toBe(requests.length);
  expect(raked).toBe(514);
});
