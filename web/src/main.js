// Starts the game, and tells it of whatever happens in the browser round it.

import { App } from "samon/app.js";
import { byId } from "samon/dom.js";
import { Engine } from "samon/engine.js";
import { listenToKeys } from "samon/keyboard.js";
import { canWrite, read } from "samon/storage.js";

/** @param {App} app */
function watchLinks(app) {
  const follow = () => {
    if (location.hash.length > 1) {
      app.send({ link: { text: location.hash } });
      app.updateAddress();
    }
  };
  addEventListener("popstate", () => app.backToGarden());
  addEventListener("hashchange", follow);
  follow();

  // A page that was sent as a file has no address that a link could lead to.
  const field = /** @type {HTMLInputElement} */ (byId("link"));
  byId("link-form").addEventListener("submit", (event) => {
    event.preventDefault();
    app.send({ link: { text: field.value } });
    field.value = "";
    scrollTo(0, 0);
  });
}

/**
 * Nothing moves on while the page is hidden, or the garden is scrolled away.
 * @param {App} app
 */
function watchAttention(app) {
  let isInView = true;
  const tell = () => app.send({ watching: { is_watched: isInView && !document.hidden } });
  document.addEventListener("visibilitychange", tell);
  /** @param {IntersectionObserverEntry[]} changes */
  const seen = (changes) => {
    isInView = changes[changes.length - 1].intersectionRatio >= 0.5;
    tell();
  };
  new IntersectionObserver(seen, { threshold: 0.5 }).observe(byId("board"));
  // A tab that is opened in the background is told of no change until it is shown.
  tell();
}

/** @param {App} app */
function watchDevice(app) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const tell = () => app.send({ motion: { is_reduced: reducedMotion.matches } });
  reducedMotion.addEventListener("change", tell);
  tell();

  addEventListener("resize", () => app.send("tick"));
  // A phone may take a hidden page's canvas away, and give back a blank one.
  byId("sand").addEventListener("contextrestored", () => app.refresh());
}

/** @param {App} app */
function watchStorage(app) {
  if (!canWrite()) {
    app.send({ outcome: { outcome: "not_saved" } });
  }
  const catchUp = () => {
    const saved = read(app.storageKey);
    if (saved !== null) {
      app.send({ stored: { saved } });
    }
    app.desk?.catchUp();
  };
  addEventListener("storage", catchUp);
  // A phone freezes a tab that is out of sight, which then hears nothing of the others.
  document.addEventListener("visibilitychange", catchUp);
}

async function start() {
  // The poem's card is fitted to its type, so the fonts must be there first.
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const engine = await Engine.load(byId("engine").textContent ?? "");
  await fonts;

  byId("page").hidden = false;
  const app = new App(engine, byId("campaign").textContent ?? "");
  listenToKeys({
    send: app.send,
    showsGarden: () => app.showsGarden,
    toggleSound: () => app.settings.toggleSound(),
  });
  watchDevice(app);
  watchStorage(app);
  watchLinks(app);
  watchAttention(app);
  byId("waiting").hidden = true;
}

start().catch((error) => {
  byId("page").hidden = true;
  byId("waiting").textContent = `This browser cannot run Samon. Try a newer one. (${error})`;
});
