// The `test` that the page's specs use. It gives each test a player on a stopped clock, and fails
// it if any page complains or asks for anything but itself.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { inFolder } from "./pages.js";
import { Player } from "./player.js";
import { storeOnce } from "./saved.js";

export { expect };

/** The index in the daily year of the day on which tests begin. */
export const TODAY = 276;
export const DAY = 86_400_000;

const SOUND_OFF = { key: "samon.settings", text: JSON.stringify({ isOn: false }) };

async function servePage(request, response) {
  try {
    const page = await readFile(inFolder(basename(request.url)));
    response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "no-store" });
    response.end(page);
  } catch {
    response.writeHead(404).end();
  }
}

function watch(context, site, faults) {
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().message}`));
  context.on("dialog", (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) {
      faults.push(`console: ${message.text()}`);
    }
  });
  context.on("request", (request) => {
    const url = request.url();
    const isThePage = request.isNavigationRequest() && url.startsWith(site);
    if (!isThePage && !url.startsWith("data:")) {
      faults.push(`request: ${url}`);
    }
  });
}

export const test = base.extend({
  /** Whether pages are opened from `file://`, rather than from the loopback server. */
  isFromFile: [false, { option: true }],
  /** Synthesis would take much of the machine, so most tests play with the sound off. */
  hasSound: [false, { option: true }],
  startsAt: ["2026-10-04T10:00:00Z", { option: true }],

  server: [
    // Playwright reads a fixture's needs from this pattern, so it must be there even when empty.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = createServer(servePage).listen(0, "127.0.0.1");
      await once(server, "listening");
      await use(`http://127.0.0.1:${server.address().port}/`);
      server.close();
      server.closeAllConnections();
    },
    { scope: "worker" },
  ],

  site: async ({ server, isFromFile }, use) => {
    await use(isFromFile ? `${pathToFileURL(inFolder("."))}/` : server);
  },

  /** Makes a player with a browser profile of their own. */
  newPlayer: async ({ browser, site, hasSound, isFromFile, startsAt }, use) => {
    const faults = [];
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context, site, faults);
      // The clock runs from its installing until it is paused, and cannot be paused in its past.
      await context.clock.install({ time: Date.parse(startsAt) - 600_000 });
      await context.clock.pauseAt(startsAt);
      // If storage is touched before a file:// page has begun, Chromium may keep none of what the
      // page goes on to store. So such a page keeps its sound.
      if (!hasSound && !isFromFile) {
        await context.addInitScript(storeOnce, SOUND_OFF);
      }
      return new Player(await context.newPage(), site);
    });
    for (const context of contexts) {
      await context.close();
    }
    expect(faults, "errors and requests").toEqual([]);
  },

  player: async ({ newPlayer }, use) => {
    await use(await newPlayer());
  },

  page: async ({ player }, use) => {
    await use(player.page);
  },

  /** Makes another tab in the profile of `player`. */
  newTab: async ({ player, site }, use) => {
    const context = player.page.context();
    await use(async () => new Player(await context.newPage(), site));
  },
});
