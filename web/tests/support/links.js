// Links that an earlier build made, and that every later one must read.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./programs.js";

const lines = readFileSync(join(REPOSITORY, "tests/format-2/page/links.txt"), "utf8").trim();
const pairs = lines.split("\n").map((line) => line.trim().split(" "));

/** The fragments, with their "#", by kind: `raking`, `progress` and `garden`. */
export const PINNED = Object.fromEntries(pairs.map(([kind, fragment]) => [kind, `#${fragment}`]));
