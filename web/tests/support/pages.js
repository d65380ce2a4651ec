// Exported pages, and the projects that they are made from. All lie in one temporary folder.

import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { samon } from "./programs.js";

/** The whole built-in campaign. */
export const CAMPAIGN = "samon.html";
/** The gardens of `trials.txt`, which are laid out for single tests. */
export const TRIALS = "trials.html";

export function inFolder(name) {
  return join(process.env.SAMON_TEST_FOLDER, name);
}

/** The text of one of a page's script elements: "campaign" or "engine". */
export function embedded(path, id) {
  const html = readFileSync(path, "utf8");
  return html.match(new RegExp(`<script[^>]* id="${id}"[^>]*>(.*?)</script>`, "s"))[1];
}

/** A copy of the built-in project, for one test to edit. */
export class Project {
  #root = mkdtempSync(inFolder("project-"));

  constructor() {
    cpSync(inFolder("built-in"), this.#root, { recursive: true });
  }

  set(...args) {
    samon("set", this.#root, ...args);
  }

  worlds(...args) {
    samon("worlds", this.#root, ...args);
  }

  /** Lets `change` alter the JSON of a file in the project. */
  edit(file, change) {
    const path = join(this.#root, file);
    const json = JSON.parse(readFileSync(path, "utf8"));
    change(json);
    writeFileSync(path, JSON.stringify(json));
  }

  editGarden(name, change) {
    const { file } = this.#find("gardens", (garden) => garden.name === name);
    this.edit(file, change);
  }

  editPoemOf(name, change) {
    const { file } = this.#find("poems", (poem) => poem.id === this.garden(name).poem.id);
    this.edit(file, change);
  }

  retitle(title) {
    this.edit("gardens/project.json", (settings) => (settings.title = title));
  }

  garden(name) {
    return this.#find("gardens", (garden) => garden.name === name).json;
  }

  /** Exports a part, or else the first world, always under the same name, and returns that name. */
  publish(part = ["--world", "1"]) {
    const name = `${basename(this.#root)}.html`;
    samon("page", this.#root, ...part, "--out", inFolder(name));
    return name;
  }

  #find(folder, isWanted) {
    const names = readdirSync(join(this.#root, folder)).filter((name) => name.endsWith(".json"));
    const files = names.map((name) => join(folder, name));
    const read = (file) => JSON.parse(readFileSync(join(this.#root, file), "utf8"));
    return files.map((file) => ({ file, json: read(file) })).find(({ json }) => isWanted(json));
  }
}
