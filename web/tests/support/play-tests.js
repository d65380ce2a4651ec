// A project of one small garden, for scripted testers to play.

import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { inFolder } from "./pages.js";
import { samon, startSamon } from "./programs.js";

/** Two rakings of the garden, from the gateway. The second loses par on its first step inside. */
export const AT_PAR = "NNNEESSWN";
export const OVER_PAR = "NEENNWWSE";

/** Reads the note, and presses Start. */
export async function start(player, nickname = "") {
  await player.page.getByRole("textbox", { name: "Nickname" }).pressSequentially(nickname);
  await player.press("Start");
}

export class Square {
  static TEXT = "name: Square\n...\n...\n...\ngate: 2,0 S\n";

  #folder = mkdtempSync(inFolder("square-"));
  #root = join(this.#folder, "project");
  #server = null;
  address = "";

  constructor() {
    samon("new", this.#root, "--empty");
    this.receive(Square.TEXT);
  }

  /** Imports a text. */
  receive(text) {
    const file = join(this.#folder, "message.txt");
    writeFileSync(file, text);
    samon("import", file, "--into", this.#root);
  }

  /** Lays stones in the first two cells. */
  repaint() {
    this.receive(Square.TEXT.replace("...", "##."));
  }

  /** The garden's line of `samon play-tests`, or null if it has none. */
  figures() {
    return JSON.parse(samon("play-tests", this.#root, "--json") || "null");
  }

  /** Writes the play-test page, and returns its name. */
  page() {
    const name = `${basename(this.#folder)}.html`;
    samon("page", this.#root, "--garden", "Square", "--play-test", "--out", inFolder(name));
    return name;
  }

  async serve(port = "0") {
    this.#server = startSamon("serve", this.#root, "--garden", "Square", "--port", port);
    [this.address] = await once(createInterface(this.#server.stdout), "line");
  }

  async stop() {
    this.#server.kill();
    await once(this.#server, "exit");
  }
}
