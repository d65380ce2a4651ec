// A served page's dealings with the workbench: reports go to it, and edits come from it.
// `src/serve/mod.rs` describes the other side.

import { read, write } from "samon/storage.js";

/** @typedef {"idle" | "delivered" | "unreachable" | "moved" | "refused"} Standing */

/** In milliseconds: between two reports, and before trying again after a failure. */
const PACE = 300;
const RETRY = 1500;

/** A connection that has dropped may never say so. An answer about edits takes up to 20 seconds. */
const REPORT_PATIENCE = 15_000;
const EDITION_PATIENCE = 30_000;

/** A browser goes on sending after its page has closed only if there is less than 64 kB to send. */
const LONGEST_KEPT_ALIVE = 60_000;

/** The statuses which say that sending the same report again would not help. */
const REFUSALS = [400, 403, 413];

/** @param {string} name */
function route(name) {
  return `${location.pathname.replace(/\/$/, "")}/${name}`;
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {string} text
 * @returns {Promise<Standing>}
 */
async function post(text) {
  try {
    const response = await fetch(route("report"), {
      method: "POST",
      body: text,
      keepalive: text.length < LONGEST_KEPT_ALIVE,
      signal: AbortSignal.timeout(REPORT_PATIENCE),
    });
    if (response.ok) {
      return "delivered";
    }
    if (response.status === 404) {
      return "moved";
    }
    return REFUSALS.includes(response.status) ? "refused" : "unreachable";
  } catch {
    return "unreachable";
  }
}

/** Sends each tester's latest report until the workbench says that it has it. */
export class Courier {
  /** @type {Standing} */
  standing = "idle";
  /** By tester, since a phone may change hands while it is out of reach. @type {Map<string, string>} */
  #waiting = new Map();
  #isOnItsWay = false;
  #storageKey;
  #onChange;

  /**
   * @param {string} storageKey Where reports wait through a reload, as lines of a tester and a text.
   * @param {() => void} onChange Called when `standing` may have changed.
   */
  constructor(storageKey, onChange) {
    this.#storageKey = storageKey;
    this.#onChange = onChange;
    // A page that is being closed or put to sleep has no time to wait for its turn.
    const hurry = () => this.#waiting.forEach((text) => post(text));
    addEventListener("pagehide", hurry);
    document.addEventListener("visibilitychange", () => document.hidden && queueMicrotask(hurry));

    for (const [, tester, text] of (read(storageKey) ?? "").matchAll(/^(\S+) (\S+)$/gm)) {
      this.deliver(tester, text);
    }
  }

  /**
   * @param {string} tester
   * @param {string} text
   */
  deliver(tester, text) {
    this.#waiting.set(tester, text);
    this.#store();
    if (!this.#isOnItsWay) {
      this.#run();
    }
  }

  #store() {
    write(this.#storageKey, [...this.#waiting].map((entry) => entry.join(" ")).join("\n"));
  }

  async #run() {
    this.#isOnItsWay = true;
    while (this.#waiting.size > 0) {
      const [[tester, text]] = this.#waiting;
      this.standing = await post(text);
      const hasFailed = this.standing === "unreachable" || this.standing === "moved";
      if (!hasFailed && this.#waiting.get(tester) === text) {
        this.#waiting.delete(tester);
        this.#store();
      }
      this.#onChange();
      await pause(hasFailed ? RETRY : PACE);
    }
    this.#isOnItsWay = false;
  }
}

/**
 * Asks for the campaign again and again. The workbench holds each answer back until it has changed.
 * @param {(campaign: string) => void} take Given the campaign, as JSON.
 */
export async function followEdits(take) {
  let known = "";
  for (;;) {
    try {
      const signal = AbortSignal.timeout(EDITION_PATIENCE);
      const response = await fetch(route(`edition?after=${known}`), { signal });
      if (response.status === 200) {
        take(await response.text());
        known = response.headers.get("Samon-Edition") ?? "";
      } else if (!response.ok) {
        await pause(RETRY);
      }
    } catch {
      await pause(RETRY);
    }
  }
}
