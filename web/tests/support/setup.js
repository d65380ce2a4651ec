// Exports the pages once for the whole run, and removes them afterwards.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CAMPAIGN, inFolder, TRIALS } from "./pages.js";
import { REPOSITORY, samon } from "./programs.js";

export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "samon-pages-"));
  // The workers inherit it.
  process.env.SAMON_TEST_FOLDER = folder;

  samon("page", REPOSITORY, "--out", inFolder(CAMPAIGN));
  samon("page", fileURLToPath(new URL("trials.txt", import.meta.url)), "--out", inFolder(TRIALS));
  samon("new", inFolder("built-in"));

  return () => rmSync(folder, { recursive: true });
}
